add_library(ductus_ui STATIC)
ductus_add_sources(ductus_ui)
# Without the headers as dependencies, moc overlooks one that is added to an existing build.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)
set_target_properties(ductus_ui PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF
    AUTOGEN_TARGET_DEPENDS "${headers}")
target_link_libraries(ductus_ui PUBLIC ductus_core Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
ductus_precompile(ductus_ui <QApplication> <QWidget>)
ductus_build_quickly(ductus_ui)
