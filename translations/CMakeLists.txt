find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/ductus_it.qm)
add_custom_command(OUTPUT ${catalogue} DEPENDS ductus_it.ts VERBATIM
    COMMAND Qt6::lrelease -silent ${CMAKE_CURRENT_SOURCE_DIR}/ductus_it.ts -qm ${catalogue})
add_library(ductus_translations OBJECT)
target_link_libraries(ductus_translations PUBLIC Qt6::Core)
qt_add_resources(ductus_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${catalogue})
target_sources(ductus_core INTERFACE $<TARGET_OBJECTS:ductus_translations>)
