// The products that are built on each processor.

#ifndef GFXSPEC_PRODUCTS_TD
#define GFXSPEC_PRODUCTS_TD

// Dense peak rates in GFLOPS, or GOPS for int8. -1 is "not established".
class Peak<int fp32 = -1, int fp16 = -1, int int8 = -1, int fp8 = -1,
           int fp6 = -1, int fp4 = -1> {
  list<string> Types = ["fp32", "fp16", "int8", "fp8", "fp6", "fp4"];
  list<int> GFLOPS = [fp32, fp16, int8, fp8, fp6, fp4];
}

// Figures are for the whole package. -1 is "not established".
class Product<string name, Processor gpu, int cus = -1, int gib = -1,
              int l2 = -1, int l3 = -1, int gbps = -1, Peak peak = Peak<>,
              string sku = ""> {
  string Name = name;
  Processor GPU = gpu;
  int ComputeUnits = cus;
  int MemoryGiB = gib;
  int L2MiB = l2;
  int L3MiB = l3; // Infinity Cache.
  int BandwidthGBps = gbps;
  Peak PeakRates = peak;
  string IREESku = sku; // Also a name for the product.
  int Dies = 1; // Each die is a device of its own.
  list<string> BuiltInto = []; // The CPUs that hold this graphics unit.
  list<string> Sources = [];
}

//===----------------------------------------------------------------------===//
// Products with bandwidth and peak rates, which are IREE's
//===----------------------------------------------------------------------===//

defvar MI300XPeak = Peak<fp32=163400, fp16=1307400, int8=2614900, fp8=2614900>;

let Sources = [ROCmSpecs, IREETargets] in {
  def : Product<"Instinct MI355X", GFX950, cus=256, gib=288, l2=32, l3=256,
                gbps=8000, sku="mi355x",
                peak=Peak<fp32=157300, fp16=2500000, int8=5000000, fp8=5000000,
                          fp6=10000000, fp4=10000000>>;
  def : Product<"Instinct MI350X", GFX950, cus=256, gib=288, l2=32, l3=256,
                gbps=8000, sku="mi350x",
                peak=Peak<fp32=144200, fp16=2300000, int8=4600000, fp8=4600000,
                          fp6=9200000, fp4=9200000>>;
  def : Product<"Instinct MI300X", GFX942, cus=304, gib=192, l2=32, l3=256,
                gbps=5300, sku="mi300x", peak=MI300XPeak>;
  def : Product<"Instinct MI300A", GFX942, cus=228, gib=128, l2=24, l3=256,
                gbps=5300, sku="mi300a",
                peak=Peak<fp32=122600, fp16=980600, int8=1961200, fp8=1961200>>;
  let Dies = 2 in
  def : Product<"Instinct MI250X", GFX90A, cus=220, gib=128, l2=16, gbps=3200,
                sku="mi250x",
                peak=Peak<fp32=95700, fp16=383000, int8=383000>>;
  let Dies = 2 in
  def : Product<"Instinct MI250", GFX90A, cus=208, gib=128, l2=16, gbps=3200,
                sku="mi250",
                peak=Peak<fp32=90500, fp16=362100, int8=362100>>;
  def : Product<"Instinct MI210", GFX90A, cus=104, gib=64, l2=8, gbps=1600,
                sku="mi210",
                peak=Peak<fp32=45300, fp16=181000, int8=181000>>;
  def : Product<"Instinct MI100", GFX908, cus=120, gib=32, l2=8, gbps=1230,
                sku="mi100",
                peak=Peak<fp32=46100, fp16=184600, int8=184600>>;
  def : Product<"Radeon AI PRO R9700", GFX1201, cus=64, gib=32, l2=8, l3=64,
                gbps=640, sku="r9700",
                peak=Peak<fp32=47800, fp16=191000, int8=383000, fp8=383000>>;
  def : Product<"Radeon PRO W7900", GFX1100, cus=96, gib=48, l2=6, l3=96,
                gbps=860, sku="w7900",
                peak=Peak<fp32=61300, fp16=123000, int8=123000>>;
  def : Product<"Radeon PRO W7800", GFX1100, cus=70, gib=32, l2=6, l3=64,
                gbps=580, sku="w7800",
                peak=Peak<fp32=45200, fp16=90400, int8=90400>>;
  def : Product<"Radeon PRO W7700", GFX1101, cus=48, gib=16, l2=4, l3=64,
                gbps=580, sku="w7700",
                peak=Peak<fp32=28300, fp16=56600, int8=56600>>;
  def : Product<"Radeon RX 9070 XT", GFX1201, cus=64, gib=16, l2=8, l3=64,
                gbps=640, sku="rx9070xt",
                peak=Peak<fp32=48700, fp16=195000, int8=389000, fp8=389000>>;
  def : Product<"Radeon RX 9070", GFX1201, cus=56, gib=16, l2=8, l3=64,
                gbps=640, sku="rx9070",
                peak=Peak<fp32=36100, fp16=145000, int8=289000, fp8=289000>>;
  def : Product<"Radeon RX 9060 XT", GFX1200, cus=32, gib=16, l2=4, l3=32,
                gbps=320, sku="rx9060xt",
                peak=Peak<fp32=25600, fp16=103000, int8=205000, fp8=205000>>;
  def : Product<"Radeon RX 7900 XTX", GFX1100, cus=96, gib=24, l2=6, l3=96,
                gbps=960, sku="rx7900xtx",
                peak=Peak<fp32=61400, fp16=123000, int8=123000>>;
  def : Product<"Radeon RX 7900 XT", GFX1100, cus=84, gib=20, l2=6, l3=80,
                gbps=800, sku="rx7900xt",
                peak=Peak<fp32=51600, fp16=103000, int8=103000>>;
  def : Product<"Radeon RX 7800 XT", GFX1101, cus=60, gib=16, l2=4, l3=64,
                gbps=620, sku="rx7800xt",
                peak=Peak<fp32=37300, fp16=74600, int8=74600>>;
  def : Product<"Radeon RX 7700 XT", GFX1101, cus=54, gib=12, l2=4, l3=48,
                gbps=430, sku="rx7700xt",
                peak=Peak<fp32=35200, fp16=70300, int8=70300>>;
}

// IREE gives it the 5.3 TB/s of the MI300X.
let Sources = [ROCmSpecs, IREETargets, Resellers] in
def : Product<"Instinct MI325X", GFX942, cus=304, gib=256, l2=32, l3=256,
              gbps=6000, peak=MI300XPeak, sku="mi325x">;

// IREE's peak rates for it cannot be peaks: two are marked as estimates, and
// fp8 is below fp16, though gfx942 runs it twice as fast.
let Sources = [IREETargets] in
def : Product<"Instinct MI308X", GFX942, cus=80, gbps=5300, sku="mi308x">;

//===----------------------------------------------------------------------===//
// Other cards
//===----------------------------------------------------------------------===//

let Sources = [ROCmSpecs] in {
  def : Product<"Instinct MI60", GFX906, cus=64, gib=32, l2=4>;
  def : Product<"Instinct MI50", GFX906, cus=60, l2=4>;
  def : Product<"Instinct MI50 (32GB)", GFX906, cus=60, gib=32, l2=4>;
  def : Product<"Instinct MI50 (16GB)", GFX906, cus=60, gib=16, l2=4>;
  def : Product<"Instinct MI25", GFX900, cus=64, gib=16, l2=4>;
  def : Product<"Instinct MI8", GFX803, cus=64, gib=4, l2=2>;
  def : Product<"Instinct MI6", GFX803, cus=36, gib=16, l2=2>;
  def : Product<"Radeon AI PRO R9700S", GFX1201, cus=64, gib=32, l2=8, l3=64>;
  def : Product<"Radeon AI PRO R9600D", GFX1201, cus=48, gib=32, l2=8, l3=48>;
  def : Product<"Radeon PRO V710", GFX1101, cus=54, gib=28, l2=4, l3=56,
                sku="v710">;
  def : Product<"Radeon PRO W7900 Dual Slot", GFX1100, cus=96, gib=48, l2=6,
                l3=96>;
  def : Product<"Radeon PRO W7800 48GB", GFX1100, cus=70, gib=48, l2=6, l3=96>;
  def : Product<"Radeon RX 9060 XT LP", GFX1200, cus=32, gib=16, l2=4, l3=32>;
  def : Product<"Radeon RX 9060", GFX1200, cus=28, gib=8, l2=4, l3=32>;
  def : Product<"Radeon RX 9050", GFX1200, cus=16, gib=8, l2=2, l3=32>;
  def : Product<"Radeon RX 9050 (4GB)", GFX1200, cus=16, gib=4, l2=2, l3=16>;
  def : Product<"Radeon RX 7900 GRE", GFX1100, cus=80, gib=16, l2=6, l3=64>;
  def : Product<"Radeon RX 7700", GFX1101, cus=40, gib=16, l2=4, l3=64>;
  def : Product<"Radeon RX 7600", GFX1102, cus=32, gib=8, l2=2, l3=32>;
}

let Sources = [Rocjitsu] in
def : Product<"Instinct MI455X", GFX1250, cus=256, gib=432, l2=192>;

// ROCm gives it 16 GiB.
let Sources = [ROCmSpecs, Resellers] in
def : Product<"Radeon RX 9070 GRE", GFX1201, cus=48, gib=12, l2=6, l3=48>;

let Sources = [ROCmSpecs2025] in {
  def : Product<"Radeon PRO W6800", GFX1030, cus=60, gib=32, l2=4, l3=128>;
  def : Product<"Radeon PRO W6600", GFX1032, cus=28, gib=8, l2=2, l3=32>;
  def : Product<"Radeon PRO V620", GFX1030, cus=72, gib=32, l2=4, l3=128>;
  def : Product<"Radeon Pro W5500", GFX1012, cus=22, gib=8, l2=4>;
  def : Product<"Radeon Pro VII", GFX906, cus=60, gib=16, l2=4>;
  def : Product<"Radeon RX 6950 XT", GFX1030, cus=80, gib=16, l2=4, l3=128>;
  def : Product<"Radeon RX 6900 XT", GFX1030, cus=80, gib=16, l2=4, l3=128>;
  def : Product<"Radeon RX 6800 XT", GFX1030, cus=72, gib=16, l2=4, l3=128>;
  def : Product<"Radeon RX 6800", GFX1030, cus=60, gib=16, l2=4, l3=128>;
  def : Product<"Radeon RX 6750 XT", GFX1031, cus=40, gib=12, l2=3, l3=96>;
  def : Product<"Radeon RX 6700 XT", GFX1031, cus=40, gib=12, l2=3, l3=96>;
  def : Product<"Radeon RX 6700", GFX1031, cus=36, gib=10, l2=3, l3=80>;
  def : Product<"Radeon RX 6650 XT", GFX1032, cus=32, gib=8, l2=2, l3=32>;
  def : Product<"Radeon RX 6600 XT", GFX1032, cus=32, gib=8, l2=2, l3=32>;
  def : Product<"Radeon RX 6600", GFX1032, cus=28, gib=8, l2=2, l3=32>;
  def : Product<"Radeon VII", GFX906, cus=60, gib=16, l2=4>;
}

//===----------------------------------------------------------------------===//
// Integrated graphics, which use system memory
//===----------------------------------------------------------------------===//

let Sources = [ROCmSpecs] in {
  def : Product<"Radeon 8060S", GFX1151, cus=40, l2=2, l3=32,
                sku="strix-halo"> {
    let BuiltInto = ["Ryzen AI Max+ PRO 395", "Ryzen AI Max+ 395",
                     "Ryzen AI Max+ 392", "Ryzen AI Max+ 388"];
  }
  def : Product<"Radeon 8050S", GFX1151, cus=32, l2=2, l3=32> {
    let BuiltInto = ["Ryzen AI Max PRO 390", "Ryzen AI Max PRO 385",
                     "Ryzen AI Max 390", "Ryzen AI Max 385"];
  }
  def : Product<"Radeon 8040S", GFX1151, cus=16, l2=2, l3=32> {
    let BuiltInto = ["Ryzen AI Max PRO 380"];
  }
  def : Product<"Radeon 890M", GFX1150, cus=16, l2=2, sku="strix-point"> {
    let BuiltInto = ["Ryzen AI 9 HX PRO 475", "Ryzen AI 9 HX PRO 470",
                     "Ryzen AI 9 HX 475", "Ryzen AI 9 HX 470",
                     "Ryzen AI 9 HX PRO 375", "Ryzen AI 9 HX PRO 370",
                     "Ryzen AI 9 HX 375", "Ryzen AI 9 HX 370"];
  }
  def : Product<"Radeon 880M", GFX1150, cus=12, l2=2> {
    let BuiltInto = ["Ryzen AI 9 PRO 465", "Ryzen AI 9 465", "Ryzen AI 9 365"];
  }
  def : Product<"Radeon 860M", GFX1152, cus=8, l2=1> {
    let BuiltInto = ["Ryzen AI 7 PRO 450", "Ryzen AI 7 450",
                     "Ryzen AI 7 PRO 350", "Ryzen AI 7 350"];
  }
  def : Product<"Radeon 780M", GFX1103, cus=12, l2=2, sku="phoenix"> {
    let BuiltInto = ["Ryzen 7 7840U", "Ryzen 9 270", "Ryzen 7 PRO 250",
                     "Ryzen 7 260", "Ryzen 7 250"];
  }
  def : Product<"Radeon 760M", GFX1103, cus=8, l2=2> {
    let BuiltInto = ["Ryzen 5 PRO 230", "Ryzen 5 240", "Ryzen 5 230"];
  }
  def : Product<"Radeon 740M", GFX1103, cus=4, l2=2> {
    let BuiltInto = ["Ryzen 5 PRO 220", "Ryzen 5 PRO 215", "Ryzen 5 220",
                     "Ryzen 3 PRO 210", "Ryzen 3 210"];
  }
}

// AMD sells two chips as the Radeon 840M, so that name alone is ambiguous.
let Sources = [ROCmSpecs, DeviceInfo] in
def : Product<"Radeon 840M (gfx1152)", GFX1152, cus=4, l2=1> {
  let BuiltInto = ["Ryzen AI 5 PRO 440", "Ryzen AI 7 345",
                   "Ryzen AI 5 PRO 340", "Ryzen AI 5 340"];
}
let Sources = [ROCmRelease, DeviceInfo] in
def : Product<"Radeon 840M (gfx1153)", GFX1153, cus=4> {
  let BuiltInto = ["Ryzen AI 7 445", "Ryzen AI 5 PRO 435", "Ryzen AI 5 435",
                   "Ryzen AI 5 430"];
}

// ROCm's tables call it gfx1152.
let Sources = [ROCmSpecs, DeviceInfo, LinuxAPUs, TheRock] in
def : Product<"Radeon 820M", GFX1153, cus=2, l2=1> {
  let BuiltInto = ["Ryzen AI 5 330"];
}

//===----------------------------------------------------------------------===//
// Products of which only the processor is established
//===----------------------------------------------------------------------===//

let Sources = [LLVMGuide] in {
  foreach name = ["Radeon RX 460", "Radeon RX 470", "Radeon RX 480"] in
    def : Product<name, GFX803>;
  foreach name = ["Radeon RX Vega 56", "Radeon RX Vega 64"] in
    def : Product<name, GFX900>;
  foreach name = ["Ryzen 3 2200G", "Ryzen 5 2400G"] in
    def : Product<name, GFX902>;
  foreach name = ["Ryzen 7 4700G", "Ryzen 5 4600G", "Ryzen 3 4300G"] in
    def : Product<name, GFX90C>;
  foreach name = ["Radeon RX 5600M", "Radeon RX 5700", "Radeon RX 5700 XT"] in
    def : Product<name, GFX1010>;
  foreach name = ["Radeon Pro V520", "Radeon Pro 5600M"] in
    def : Product<name, GFX1011>;
  foreach name = ["Radeon RX 5500", "Radeon RX 5500 XT"] in
    def : Product<name, GFX1012>;
  def : Product<"Radeon RX 7600 XT", GFX1102>;
}

#endif // GFXSPEC_PRODUCTS_TD
