find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
find_library(LIBLINEAR linear REQUIRED)

add_executable(ductus_tests)
ductus_add_sources(ductus_tests)
get_target_property(sources ductus_tests SOURCES)
list(FILTER sources EXCLUDE REGEX "/(bench|fuzz)/[^/]+$")
set_target_properties(ductus_tests PROPERTIES SOURCES "${sources}")
target_link_libraries(ductus_tests PRIVATE ductus_ui Qt6::Test GTest::gmock ${LIBLINEAR})
target_link_libraries(ductus_tests PRIVATE LibArchive::LibArchive hwy::hwy)
target_compile_definitions(ductus_tests PRIVATE
    DUCTUS_PROGRAM="$<TARGET_FILE:ductus>" DUCTUS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(ductus_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
ductus_precompile(ductus_tests <gmock/gmock.h> <QApplication> <QTest> <QWidget>)
add_dependencies(ductus_tests ductus)

include(GoogleTest)
gtest_discover_tests(ductus_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)

add_subdirectory(bench)
add_subdirectory(fuzz)
