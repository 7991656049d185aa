gfxspec_add_tool(gfxspec-python-gen PythonGen.cpp)
target_link_libraries(gfxspec-python-gen PRIVATE gfxspecCommands gfxspecFileCommands)
target_compile_options(gfxspec-python-gen PRIVATE -O0)
