#include "core/base/files.h"
#include "tests/support/matchers.h"
#include "tests/support/temp_folder.h"

#include <QDirIterator>
#include <QLibraryInfo>
#include <QRegularExpression>

namespace ductus {
namespace {

/// Each may include those before it. Those that end in a slash have folders that may not include each other.
const QStringList layers{"core/base",
                         "core/text",
                         "core/corpus",
                         "core/features",
                         "core/learn",
                         "core/metrics",
                         "core/experiment",
                         "core/formats/source",
                         "core/formats/decoders",
                         "core/formats/tables",
                         "core/formats/mail",
                         "core/formats/readers",
                         "core/formats/layers",
                         "core/formats/predictions",
                         "core/analysis",
                         "core/report",
                         "core/study",
                         "core/questions",
                         "core/paper",
                         "core/sharing",
                         "ui/controls",
                         "ui/session",
                         "ui/figures",
                         "ui/sheets",
                         "ui/documents",
                         "ui/pages",
                         "ui/pages/",
                         "ui/shell",
                         "app"};

/// The place in `layers` of the most exact one that holds the file, or -1.
qsizetype layerOf(const QString& file)
{
    const QString folder = file.section('/', 0, -2);
    if (const qsizetype apart = layers.indexOf(folder.section('/', 0, -2) + '/'); apart >= 0)
        return apart;
    return std::max(layers.indexOf(folder), layers.indexOf(folder.section('/', 0, 1)));
}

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

bool mayInclude(const QString& file, const QString& header, bool isQuoted)
{
    if (header.contains(".."))
        return false;
    const qsizetype layer = layerOf(header);
    if (layer < 0)
        return !isQuoted && !(file.startsWith("core/") && isBeyondCoreQt(header));
    if (layer == layerOf(file) && layers[layer].endsWith('/'))
        return header.section('/', 0, -2) == file.section('/', 0, -2);
    return layer <= layerOf(file);
}

QStringList layerBreaches(const QDir& root)
{
    static const QRegularExpression include(R"((?m)^\s*#\s*include\s*(["<])([^">]+))");
    QStringList breaches;
    for (const char* top : {"core", "ui", "app"}) {
        for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = root.relativeFilePath(files.next());
            if (layerOf(file) < 0) {
                breaches.append(file + " is in no listed folder");
                continue;
            }
            const QString text = readBytes(files.filePath());
            for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                if (!mayInclude(file, match.captured(2), match.captured(1) == "\""))
                    breaches.append(file + " includes " + match.captured(2));
            }
        }
    }
    return breaches;
}

TEST(Layers, EachFolderIncludesOnlyThoseBeforeIt)
{
    EXPECT_THAT(layerBreaches(QDir(DUCTUS_SOURCE_DIR)), testing::IsEmpty());
}

TEST(Layers, EveryKindOfBreachIsFound)
{
    const TempFolder root;
    const auto including = [&](const QString& file, const QStringList& headers) {
        root.write(file, QString("  # include " + headers.join("\n#include ")).toUtf8());
        QStringList breaches;
        for (const QString& header : headers)
            breaches.append(file + " includes " + header.sliced(1).chopped(1));
        return breaches;
    };
    including("core/text/good.h", {"\"core/base/a.h\"", "\"core/text/b.h\"", "<QString>", "<QtCore/QDir>",
                                   "<QNetworkReply>", "<queue>"});
    including("ui/pages/runs/good.h", {"\"ui/pages/page.h\"", "\"ui/pages/runs/a.h\"", "<QLabel>"});
    QStringList expected =
        including("core/text/bad.cpp", {"\"core/corpus/a.h\"", "<core/study/a.h>", "\"ui/a.h\"", "<app/a.h>",
                                        "\"../learn/a.h\"", "<QColor>", "<QtWidgets/QLabel>", "<qpainter.h>"});
    expected += including("core/formats/tables/bad.h", {"\"core/formats/readers/a.h\""});
    expected += including("ui/pages/runs/bad.h", {"\"ui/pages/words/a.h\"", "\"ui/shell/a.h\""});
    expected += including("ui/pages/bad.h", {"\"ui/pages/runs/a.h\""});
    root.write("core/extra/new.h", "");
    expected.append("core/extra/new.h is in no listed folder");
    EXPECT_THAT(layerBreaches(QDir(root.path())), testing::UnorderedElementsAreArray(expected));
}

} // namespace
} // namespace ductus
