# What `cmake --install` installs, and the Debian package that CPack makes of it.
include(GNUInstallDirs)
set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/ductus)

# The program embeds all that it reads of the project's: recipes, word lists, samples.
install(TARGETS ductus)
install(FILES README.md CITATION.cff ${CMAKE_CURRENT_LIST_DIR}/copyright DESTINATION ${manual})
install(DIRECTORY docs DESTINATION ${manual})

if(UNIX)
    set(man_page ${PROJECT_BINARY_DIR}/ductus.1)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/ductus.1.in ${man_page} @ONLY)
    execute_process(COMMAND gzip -9 --no-name --keep --force ${man_page} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${man_page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
if(UNIX AND NOT APPLE)
    install(FILES ${CMAKE_CURRENT_LIST_DIR}/ductus.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
    install(FILES ${CMAKE_CURRENT_LIST_DIR}/ductus.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
    install(FILES resources/icons/ductus.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
endif()
# Debian keeps one copy of the GPL for all packages, and `copyright` points to it.
if(NOT EXISTS /usr/share/common-licenses/GPL-3)
    install(FILES LICENSE DESTINATION ${manual})
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME ductus)
set(CPACK_PACKAGE_CONTACT "The Ductus developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for corpus inspection and error analysis")
set(CPACK_PACKAGE_DESCRIPTION [[
Ductus is for people who study who wrote a text, and why a model gets that
wrong. It opens a corpus, trains and scores classifiers, ranks the systems of
a shared task, and exports figures and tables for a paper. Every number
opens the documents behind it.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see. In Debian 12 the X11, offscreen, image, SVG and TLS
# plugins are in the packages of Qt's libraries, which it finds.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    qt6-qpa-plugins qt6-translations-l10n ca-certificates hunspell-it hunspell-en-us hunspell-en-gb
    fonts-lato fonts-liberation2 fonts-noto-color-emoji fonts-dejavu-core fonts-material-design-icons-iconfont)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland hicolor-icon-theme shared-mime-info)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_SUGGESTS
    apertium apertium-cat-ita apertium-eng-spa cg3 wordnet-base
    texlive-latex-base texlive-latex-recommended texlive-fonts-recommended)
include(CPack)
