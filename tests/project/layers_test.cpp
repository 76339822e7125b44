#include "core/base/files.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

#include <QDirIterator>
#include <QLibraryInfo>
#include <QRegularExpression>

namespace ductus {
namespace {

/// Each may include those before it.
const QStringList coreLayers{"base",       "text",    "corpus",   "features", "learn", "metrics",
                             "experiment", "formats", "analysis", "report",   "paper", "study"};

/// Qt's headers are <QName> or <QtModule/…>. Those of a module that core may use are in that module's folder.
bool isBeyondCoreQt(const QString& header)
{
    static const QRegularExpression qtHeader("^(Q|q[a-z0-9_]+\\.h$)");
    const auto isIn = [name = header.section('/', -1)](const QString& module) {
        return QFileInfo::exists(QLibraryInfo::path(QLibraryInfo::HeadersPath) + '/' + module + '/' + name) ||
               QFileInfo::exists(QLibraryInfo::path(QLibraryInfo::LibrariesPath) + '/' + module +
                                 ".framework/Headers/" + name);
    };
    return header.contains(qtHeader) && !isIn("QtCore") && !isIn("QtNetwork");
}

bool mayInclude(const QString& layer, const QString& header, bool isQuoted)
{
    if (header.contains("..") || header.startsWith("ui/") || header.startsWith("app/"))
        return false;
    if (header.startsWith("core/"))
        return coreLayers.first(coreLayers.indexOf(layer) + 1).contains(header.section('/', 1, 1));
    return !isQuoted && !isBeyondCoreQt(header);
}

QStringList layerBreaches(const QDir& core)
{
    static const QRegularExpression include(R"((?m)^\s*#\s*include\s*(["<])([^">]+))");
    QStringList breaches;
    for (QDirIterator files(core.path(), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString file = core.relativeFilePath(files.next());
        const QString layer = file.section('/', 0, 0);
        if (!coreLayers.contains(layer)) {
            breaches.append(file + " is in no listed folder");
            continue;
        }
        const QString text = readBytes(files.filePath());
        for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
            if (!mayInclude(layer, match.captured(2), match.captured(1) == "\""))
                breaches.append(file + " includes " + match.captured(2));
        }
    }
    return breaches;
}

TEST(Layers, EachFolderOfCoreIncludesOnlyThoseBeforeIt)
{
    const QDir core(DUCTUS_SOURCE_DIR "/core");
    EXPECT_THAT(core.entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                testing::UnorderedElementsAreArray(coreLayers));
    EXPECT_THAT(layerBreaches(core), testing::IsEmpty());
}

TEST(Layers, EveryKindOfBreachIsFound)
{
    const TempFolder core;
    core.write("text/good.h", "#include \"core/base/a.h\"\n#include \"core/text/b.h\"\n#include <QString>\n"
                              "#include <QtCore/QDir>\n#include <QNetworkReply>\n#include <queue>\n");
    core.write("text/bad.cpp",
               "#include \"core/corpus/a.h\"\n  # include <core/study/a.h>\n#include \"ui/a.h\"\n"
               "#include <app/a.h>\n#include \"../learn/a.h\"\n#include <QColor>\n"
               "#include <QtWidgets/QLabel>\n#include <qpainter.h>\n");
    core.write("extra/new.h", "");
    EXPECT_THAT(layerBreaches(QDir(core.path())),
                testing::UnorderedElementsAre(
                    "text/bad.cpp includes core/corpus/a.h", "text/bad.cpp includes core/study/a.h",
                    "text/bad.cpp includes ui/a.h", "text/bad.cpp includes app/a.h",
                    "text/bad.cpp includes ../learn/a.h", "text/bad.cpp includes QColor",
                    "text/bad.cpp includes QtWidgets/QLabel", "text/bad.cpp includes qpainter.h",
                    "extra/new.h is in no listed folder"));
}

} // namespace
} // namespace ductus
