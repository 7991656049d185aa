"use strict";
// Names come from the binary, so they reach the page only through textContent.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const PAGE_ROWS = 100;

const FIELDS = ["name", "target", "waves", "limiters", "size", "lds", "vgprs", "sgprs",
  "vgprSpills", "sgprSpills", "reservedVgprs", "scratch", "hasDynamicStack", "isSizeReduced"];
const kernels = data.kernels.map((row) => {
  const kernel = {};
  FIELDS.forEach((field, index) => { kernel[field] = row[index]; });
  kernel.nameIndex = kernel.name;
  kernel.name = data.names[kernel.nameIndex][0];
  kernel.target = data.targets[kernel.target].name;
  return kernel;
});
const searchText = data.names.map((forms) => forms.join("\n").toLowerCase());

const COLUMNS = [
  ["waves", "Waves per SIMD", "number"], ["limiters", "Limited by", ""],
  ["target", "Target", ""], ["size", "Workgroup size", "number"],
  ["lds", "LDS bytes", "number"], ["vgprs", "VGPRs used", "number"],
  ["reservedVgprs", "VGPRs reserved", "number"], ["sgprs", "SGPRs", "number"],
  ["scratch", "Scratch bytes", "number"],
  ["vgprSpills", "VGPR spills", "number"], ["sgprSpills", "SGPR spills", "number"],
  ["name", "Kernel", "name"],
];
const view = { field: "waves", direction: 1, bar: null, page: 0, sorted: [], shown: [] };

function append(parent, tag, text = "", className = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  element.className = className;
  return element;
}

function cellText(kernel, field) {
  if (field === "scratch" && kernel.hasDynamicStack) return `at least ${kernel.scratch}`;
  if (field === "size" && kernel.isSizeReduced) return `${kernel.size} (most that fits)`;
  return kernel[field] ?? "";
}

function drawPage() {
  const first = view.page * PAGE_ROWS;
  const page = view.shown.slice(first, first + PAGE_ROWS);
  const body = byId("kernels").tBodies[0];
  body.replaceChildren();
  for (const kernel of page) {
    const row = append(body, "tr");
    for (const [field, , className] of COLUMNS) append(row, "td", cellText(kernel, field), className);
    row.lastChild.title = data.names[kernel.nameIndex][1];
  }
  byId("count").textContent = page.length
    ? `${first + 1} to ${first + page.length} of ${view.shown.length} kernels`
    : "No kernel matches";
  byId("previous").disabled = first === 0;
  byId("next").disabled = first + PAGE_ROWS >= view.shown.length;
}

const barOf = (kernel) => kernel.waves === null ? null : Math.ceil(kernel.waves);

function filter() {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  const matches = searchText.map((text) => words.every((word) => text.includes(word)));
  const target = byId("target").value;
  const onlySpills = byId("spills").checked;
  view.shown = view.sorted.filter((kernel) => matches[kernel.nameIndex]
    && (!target || kernel.target === target)
    && (!view.bar || barOf(kernel) === view.bar.waves)
    && (!onlySpills || kernel.vgprSpills + kernel.sgprSpills > 0));
  view.page = 0;
  drawPage();
}

// Ties stay in file order, and kernels that lack the figure come last.
function sort() {
  const { field, direction } = view;
  view.sorted = kernels.slice().sort((a, b) => (a[field] === null) - (b[field] === null)
    || direction * (a[field] < b[field] ? -1 : a[field] > b[field] ? 1 : 0));
  COLUMNS.forEach(([column], index) => byId("kernels").rows[0].cells[index].setAttribute(
    "aria-sort", column !== field ? "none" : direction > 0 ? "ascending" : "descending"));
  filter();
}

function selectBar(bar) {
  view.bar?.button.setAttribute("aria-pressed", "false");
  view.bar = bar;
  bar?.button.setAttribute("aria-pressed", "true");
  filter();
}

function drawDistribution(target, own) {
  const figure = append(byId("charts"), "figure");
  append(figure, "figcaption", `${target.name}: ${own.length} kernels`);
  append(figure, "div", target.note || "Kernels by waves per SIMD, rounded up", "muted");
  if (target.note) return;
  const counts = new Array(target.slots + 1).fill(0);
  for (const kernel of own) if (kernel.waves !== null) ++counts[barOf(kernel)];
  const bars = append(figure, "div", "", "bars");
  counts.forEach((count, waves) => {
    const button = append(bars, "button");
    button.title = `${count} kernels at ${waves} waves per SIMD`;
    append(button, "i").style.height =
      count ? `max(2px, ${80 * count / Math.max(...counts)}%)` : "0";
    append(button, "span", waves);
    button.onclick = () => {
      const isSelected = view.bar?.button === button;
      byId("target").value = isSelected ? "" : target.name;
      selectBar(isSelected ? null : { button, waves });
    };
  });
}

const byTarget = new Map(data.targets.map((target) => [target.name, []]));
for (const kernel of kernels) byTarget.get(kernel.target).push(kernel);
for (const target of data.targets) {
  append(byId("target"), "option", target.name).value = target.name;
  drawDistribution(target, byTarget.get(target.name));
}
for (const [field, label, className] of COLUMNS) {
  const header = append(byId("kernels").rows[0], "th", "", className === "number" ? className : "");
  append(header, "button", label).onclick = () => {
    view.direction = view.field === field ? -view.direction : 1;
    view.field = field;
    sort();
  };
}
byId("filters").onsubmit = (event) => event.preventDefault();
byId("search").oninput = filter;
byId("spills").onchange = filter;
byId("target").onchange = () => selectBar(null);
byId("previous").onclick = () => { --view.page; drawPage(); };
byId("next").onclick = () => { ++view.page; drawPage(); };
sort();
