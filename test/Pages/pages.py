"""The HTML pages, in headless Chromium."""

# REQUIRES: chromium
# RUN: rm -rf %t && mkdir %t && cd %t
# RUN: gfxspec occupancy gfx950 --workgroup-size 256 --lds 32K --html occupancy.html
# RUN: %hip %inputs/kernels.hip --offload-arch=gfx942 --offload-arch=gfx1100 -DSPILL \
# RUN:   -c --cuda-device-only --offload-compress -o bundle
# RUN: echo 'define amdgpu_kernel void @"</script><img src=x onerror=alert(1)>"()' \
# RUN:   '{ ret void }' | %llc -o odd.o
# RUN: gfxspec inspect bundle odd.o --html small.html
# RUN: %python -c "open('many', 'wb').write(open('bundle', 'rb').read() * 11000)"
# RUN: gfxspec inspect many odd.o --html large.html
# RUN: %python %s

import os
import shutil
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

ODD_NAME = "</script><img src=x onerror=alert(1)>"


class Pages(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run",
                     "disable-background-networking", "disable-component-update",
                     "disable-sync", "disable-dev-shm-usage", "window-size=1400,900"):
            options.add_argument("--" + flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        service = Service(shutil.which("chromedriver"))
        cls.browser = webdriver.Chrome(service=service, options=options)
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self) -> None:
        self.assertEqual(self.browser.get_log("browser"), [])

    def open(self, name: str) -> None:
        self.browser.get(Path(name).resolve().as_uri())

    def find(self, selector: str) -> list:
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def read(self, selector: str) -> list[str]:
        return [element.text for element in self.find(selector)]

    def test_occupancy_marks_the_kernel_on_three_curves(self) -> None:
        self.open("occupancy.html")
        self.assertIn("4 workgroups per CU", self.read(".headline")[0])
        self.assertEqual(len(self.find("svg circle.kernel")), 3)
        self.assertEqual(self.read("text.kernel")[0], "this kernel: 32768")

    def test_sorting_and_filters(self) -> None:
        self.open("small.html")
        self.assertEqual(len(self.find("#charts figure")), 3)
        waves = [float(cell) for cell in self.read("td:first-child")]
        self.assertEqual((len(waves), waves), (9, sorted(waves)))
        for _ in range(2):
            self.find("th:nth-child(5) button")[0].click()
        self.assertEqual(self.read("td:nth-child(5)")[1:3], ["32768", "4096"])
        Select(self.find("#target")[0]).select_by_value("gfx942")
        self.find("#spills")[0].click()
        self.assertEqual(self.read("td.name"), ["demo::accumulate"])

    def test_a_name_stays_text(self) -> None:
        self.open("small.html")
        self.assertIn(ODD_NAME, self.read("td.name"))
        self.assertEqual(self.find("img"), [])

    def test_88000_kernels(self) -> None:
        self.open("large.html")
        self.assertEqual(self.read("#count"), ["1 to 100 of 88001 kernels"])
        self.find("#search")[0].send_keys("GEMM")
        self.find("#next")[0].click()
        self.assertEqual(self.read("#count"), ["101 to 200 of 22000 kernels"])


unittest.main()
