add_library(ductus_core STATIC)
ductus_add_sources(ductus_core)
ductus_precompile(ductus_core)
target_include_directories(ductus_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(ductus_core
    PUBLIC Qt6::Core absl::flat_hash_map Boost::headers Threads::Threads
    PRIVATE Qt6::Network ICU::uc ICU::i18n SQLite::SQLite3 tomlplusplus::tomlplusplus
        LibArchive::LibArchive PkgConfig::GMIME PkgConfig::NETTLE PkgConfig::POPPLER LibXml2::LibXml2
        ${LIBCSV} ${HUNSPELL} ${XGBOOST} ${FASTTEXT})
# These libraries come without CMake files, and only Linux is sure to have their headers on the compiler's path.
find_path(LIBCSV_HEADERS csv.h REQUIRED)
find_path(HUNSPELL_HEADERS hunspell/hunspell.hxx REQUIRED)
find_path(XGBOOST_HEADERS xgboost/c_api.h REQUIRED)
find_path(FASTTEXT_HEADERS fasttext/model.h REQUIRED)
find_path(RAPIDJSON_HEADERS rapidjson/reader.h REQUIRED)
find_path(SPECTRA_HEADERS Spectra/SymEigsSolver.h REQUIRED)
target_include_directories(ductus_core SYSTEM PRIVATE
    ${SPECTRA_HEADERS} ${RAPIDJSON_HEADERS} ${LIBCSV_HEADERS} ${HUNSPELL_HEADERS} ${XGBOOST_HEADERS} ${FASTTEXT_HEADERS})
# Eigen takes long to compile.
set_source_files_properties(analysis/style/pca.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# GLib's headers clash with Qt's keywords.
set_source_files_properties(formats/mail/mime.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(ductus_core PRIVATE hwy::hwy Eigen3::Eigen)
# Highway includes this file once for each set of instructions, and all of them must round alike.
set_source_files_properties(learn/row_arithmetic.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-ffp-contract=off>)
target_compile_definitions(ductus_core PRIVATE DUCTUS_VERSION="${PROJECT_VERSION}")
if(DUCTUS_FUZZ)
    # Only the parsers: tracing the learners' inner loops would make the tests crawl.
    target_compile_options(ductus_core PRIVATE
        -fsanitize=fuzzer-no-link -fsanitize-coverage-allowlist=${PROJECT_SOURCE_DIR}/tests/fuzz/traced.txt)
endif()
