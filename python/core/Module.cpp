// gfxspec._core, on which the typed Python package is built.

#include "Questions.h"

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

namespace py = pybind11;
using namespace gfxspec;
using namespace gfxspec::python;

static void translateFailure(std::exception_ptr Thrown) {
  try {
    std::rethrow_exception(std::move(Thrown));
  } catch (const Failure &F) {
    const py::object Type =
        py::module_::import("gfxspec._errors")
            .attr(F.IsRefusal ? "NoGPUError" : "InputError");
    PyErr_SetString(Type.ptr(), F.what());
  }
}

PYBIND11_MODULE(_core, Module) {
  py::register_local_exception_translator(translateFailure);
  using Unlocked = py::call_guard<py::gil_scoped_release>;

  Module.attr("version") = GFXSPEC_VERSION;
  Module.def("ask", ask, Unlocked());
  Module.def("draw_occupancy_page", drawOccupancyPage, Unlocked());
  Module.def("inspect", inspect, Unlocked());
  Module.def("diff", diff, Unlocked());

  py::class_<InspectReport>(Module, "InspectReport", py::module_local())
      .def("to_json",
           [](const InspectReport &Report) {
             return capture(
                 [&](raw_ostream &OS) { writeInspectJSON(OS, Report); });
           })
      .def("to_csv",
           [](const InspectReport &Report) {
             return capture(
                 [&](raw_ostream &OS) { writeInspectCSV(OS, Report); });
           })
      .def("to_html",
           [](const InspectReport &Report, const std::string &Title) {
             return capture(
                 [&](raw_ostream &OS) { writeInspectPage(OS, Report, Title); });
           });
}
