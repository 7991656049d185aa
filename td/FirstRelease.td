// A user's file may add a product that this database has gained since. That
// file must still be read, so its product takes the place of ours. The products
// below were always ours, so repeating one is a mistake. The list never grows.

#ifndef GFXSPEC_FIRSTRELEASE_TD
#define GFXSPEC_FIRSTRELEASE_TD

// A product that is defined after this record is a user's.
def FirstRelease {
  list<string> Products = [
    "Instinct MI100", "Instinct MI210", "Instinct MI25", "Instinct MI250",
    "Instinct MI250X", "Instinct MI300A", "Instinct MI300X", "Instinct MI308X",
    "Instinct MI325X", "Instinct MI350X", "Instinct MI355X", "Instinct MI455X",
    "Instinct MI50", "Instinct MI50 (16GB)", "Instinct MI50 (32GB)",
    "Instinct MI6", "Instinct MI60", "Instinct MI8", "Radeon 740M",
    "Radeon 760M", "Radeon 780M", "Radeon 8040S", "Radeon 8050S",
    "Radeon 8060S", "Radeon 820M", "Radeon 840M", "Radeon 860M", "Radeon 880M",
    "Radeon 890M", "Radeon AI PRO R9600D", "Radeon AI PRO R9700",
    "Radeon AI PRO R9700S", "Radeon PRO V620", "Radeon PRO V710",
    "Radeon PRO W6600", "Radeon PRO W6800", "Radeon PRO W7700",
    "Radeon PRO W7800", "Radeon PRO W7800 48GB", "Radeon PRO W7900",
    "Radeon PRO W7900 Dual Slot", "Radeon Pro 5600M", "Radeon Pro V520",
    "Radeon Pro VII", "Radeon Pro W5500", "Radeon RX 460", "Radeon RX 470",
    "Radeon RX 480", "Radeon RX 5500", "Radeon RX 5500 XT", "Radeon RX 5600M",
    "Radeon RX 5700", "Radeon RX 5700 XT", "Radeon RX 6600",
    "Radeon RX 6600 XT", "Radeon RX 6650 XT", "Radeon RX 6700",
    "Radeon RX 6700 XT", "Radeon RX 6750 XT", "Radeon RX 6800",
    "Radeon RX 6800 XT", "Radeon RX 6900 XT", "Radeon RX 6950 XT",
    "Radeon RX 7600", "Radeon RX 7600 XT", "Radeon RX 7700",
    "Radeon RX 7700 XT", "Radeon RX 7800 XT", "Radeon RX 7900 GRE",
    "Radeon RX 7900 XT", "Radeon RX 7900 XTX", "Radeon RX 9050",
    "Radeon RX 9050 (4GB)", "Radeon RX 9060", "Radeon RX 9060 XT",
    "Radeon RX 9060 XT LP", "Radeon RX 9070", "Radeon RX 9070 GRE",
    "Radeon RX 9070 XT", "Radeon RX Vega 56", "Radeon RX Vega 64", "Radeon VII",
    "Ryzen 3 210", "Ryzen 3 2200G", "Ryzen 3 4300G", "Ryzen 3 PRO 210",
    "Ryzen 5 220", "Ryzen 5 230", "Ryzen 5 240", "Ryzen 5 2400G",
    "Ryzen 5 4600G", "Ryzen 5 PRO 215", "Ryzen 5 PRO 220", "Ryzen 5 PRO 230",
    "Ryzen 7 250", "Ryzen 7 260", "Ryzen 7 4700G", "Ryzen 7 7840U",
    "Ryzen 7 PRO 250", "Ryzen 9 270", "Ryzen AI 5 330", "Ryzen AI 5 340",
    "Ryzen AI 5 PRO 340", "Ryzen AI 5 PRO 440", "Ryzen AI 7 345",
    "Ryzen AI 7 350", "Ryzen AI 7 450", "Ryzen AI 7 PRO 350",
    "Ryzen AI 7 PRO 450", "Ryzen AI 9 365", "Ryzen AI 9 465",
    "Ryzen AI 9 HX 370", "Ryzen AI 9 HX 375", "Ryzen AI 9 HX 470",
    "Ryzen AI 9 HX 475", "Ryzen AI 9 HX PRO 370", "Ryzen AI 9 HX PRO 375",
    "Ryzen AI 9 HX PRO 470", "Ryzen AI 9 HX PRO 475", "Ryzen AI 9 PRO 465",
    "Ryzen AI Max 385", "Ryzen AI Max 390", "Ryzen AI Max PRO 380",
    "Ryzen AI Max PRO 385", "Ryzen AI Max PRO 390", "Ryzen AI Max+ 388",
    "Ryzen AI Max+ 392", "Ryzen AI Max+ 395", "Ryzen AI Max+ PRO 395"];
}

#endif // GFXSPEC_FIRSTRELEASE_TD
