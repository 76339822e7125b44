add_executable(ductus)
ductus_add_sources(ductus)
target_link_libraries(ductus PRIVATE ductus_ui CLI11::CLI11)
ductus_build_quickly(ductus)
