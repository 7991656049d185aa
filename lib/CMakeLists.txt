gfxspec_add_layer(Support)

gfxspec_add_layer(Target USES Support)
target_include_directories(gfxspecTarget INTERFACE
  $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
add_dependencies(gfxspecTarget gfxspec-tables)
