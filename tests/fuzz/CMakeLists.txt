# Every build compiles and lints the targets, so that they keep up with the code that they call.
add_library(ductus_fuzz_targets OBJECT)
ductus_add_sources(ductus_fuzz_targets)
target_sources(ductus_fuzz_targets PRIVATE ../support/office_files.cpp)
target_link_libraries(ductus_fuzz_targets PUBLIC ductus_core LibArchive::LibArchive)
ductus_build_quickly(ductus_fuzz_targets)

if(DUCTUS_FUZZ)
    add_executable(ductus_fuzz)
    target_link_libraries(ductus_fuzz PRIVATE ductus_fuzz_targets)
    target_link_options(ductus_fuzz PRIVATE -fsanitize=fuzzer)
endif()
