#include <QDir>
#include <QFile>
#include <QRegularExpression>

#include <gmock/gmock.h>

namespace ductus {
namespace {

/// A Markdown page without its fenced code, where neither a heading nor a link counts.
QString markdownProse(const QString& path)
{
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << path.toStdString();
    return QString::fromUtf8(file.readAll()).remove(QRegularExpression("(?ms)^```.*?^```$"));
}

/// As GitHub makes them from the headings.
QStringList markdownAnchors(const QString& path)
{
    QStringList anchors;
    for (const auto& heading : QRegularExpression("(?m)^#+ (.+)$").globalMatch(markdownProse(path))) {
        anchors.append(
            heading.captured(1).toLower().remove(QRegularExpression(R"([^\p{L}\p{N} _-])")).replace(' ', '-'));
    }
    return anchors;
}

TEST(ManualLinks, EveryRelativeLinkAndAnchorResolves)
{
    const QDir root(DUCTUS_SOURCE_DIR);
    const QFileInfoList pages =
        root.entryInfoList({"README.md", "CHANGELOG.md"}) + QDir(root.filePath("docs")).entryInfoList({"*.md"});
    const QRegularExpression relativeLink(R"(\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\))");
    int links = 0;
    std::vector<std::string> broken;
    for (const QFileInfo& page : pages) {
        for (const auto& link : relativeLink.globalMatch(markdownProse(page.filePath()))) {
            ++links;
            const QString file = link.captured(1);
            const QString anchor = link.captured(2);
            const QString target = file.isEmpty() ? page.filePath() : page.dir().filePath(file);
            if (!QFile::exists(target) || (!anchor.isEmpty() && !markdownAnchors(target).contains(anchor)))
                broken.push_back(QString(page.fileName() + ": " + link.captured()).toStdString());
        }
    }
    EXPECT_GT(links, pages.size());
    EXPECT_THAT(broken, testing::IsEmpty());
}

} // namespace
} // namespace ductus
