#include "core/formats/gxg_gold.h"

#include "core/base/wording.h"
#include "core/formats/gold.h"
#include "core/text/decoding.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ductus {
namespace {

using TestByGenre = QMap<QString, std::vector<Document*>>;

const QMap<QString, QString> officialCodes{
    {"children", "ch"}, {"diary", "di"}, {"journalism", "jo"}, {"twitter", "tw"}, {"youtube", "yt"}};

Gold parseGxgGold(const SourceFile& file, const QString& encoding)
{
    static const QRegularExpression idAndLabel(R"re(^"?([^\s",;]+)"?[\s,;]+"?\s*([^\s",;]+)\s*"?[\s,;]*$)re",
                                               QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression blank(R"(^[\s,;"]*$)");
    static const QRegularExpression idHeader("^(doc|document)?[_-]?id$",
                                             QRegularExpression::CaseInsensitiveOption);

    Gold gold{file.path};
    int number = 0;
    for (const QString& line : file.text(encoding).split('\n')) {
        ++number;
        if (blank.match(line).hasMatch())
            continue;
        const QRegularExpressionMatch row = idAndLabel.match(line.trimmed());
        if (!row.hasMatch() || row.captured(2) == "?") {
            throw Error({file.path, number}, tr("The line %1 is not an id and a label.").arg(inQuotes(line)),
                        tr("Gold has one document to a line, as in “12<tab>F”."));
        }
        if (!gold.rows.empty() || !idHeader.match(row.captured(1)).hasMatch())
            gold.rows.push_back({row.captured(1), row.captured(2), number});
    }
    return gold;
}

/// The genres that a file's name spells out or abbreviates, as "test_DI.gold" does "diary".
QStringList genresNamedBy(const SourceFile& file, const QStringList& genres)
{
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    const auto wordsOf = [](const QString& name) {
        return ' ' + name.toCaseFolded().split(separators).join(' ') + ' ';
    };
    const QString name = wordsOf(normalised(QFileInfo(file.path).completeBaseName()));
    QStringList spelled;
    QStringList abbreviated;
    for (const QString& genre : genres) {
        if (name.contains(wordsOf(genre)))
            spelled.append(genre);
        else if (name.contains(wordsOf(officialCodes.value(genre.toCaseFolded(), genre.left(2)))))
            abbreviated.append(genre);
    }
    return spelled.isEmpty() ? abbreviated : spelled;
}

/// Empty if the gold is for a genre whose test set was not opened.
QString genreOf(const SourceFile& file, const Gold& gold, const TestByGenre& tests,
                const QStringList& allGenres)
{
    QStringList candidates = genresNamedBy(file, tests.keys());
    if (candidates.size() == 1)
        return candidates[0];
    if (candidates.isEmpty() &&
        (tests.isEmpty() || !genresNamedBy(file, allGenres + officialCodes.keys()).isEmpty()))
        return {};
    if (candidates.isEmpty())
        candidates = tests.keys();
    if (candidates.size() > 1)
        candidates.removeIf([&](const QString& genre) { return !goldFits(gold, tests[genre]); });
    if (candidates.size() == 1)
        return candidates[0];
    throw Error(
        {file.path, 1},
        candidates.isEmpty() ? tr("The gold fits no test set, by id or by position.")
                             : tr("The gold fits %1 alike.").arg(listed(candidates)),
        tr("Put its genre in the file's name, as in test_%1.gold.").arg(candidates.value(0, tests.firstKey())));
}

} // namespace

bool holdsGxgGold(const SourceFile& file)
{
    static const QRegularExpression goldName(R"((^|/|[^\p{L}])(gold|truth)([^\p{L}]|$))",
                                             QRegularExpression::CaseInsensitiveOption);
    return goldName.match(file.relativePath).hasMatch() && !file.head.trimmed().startsWith('<') &&
           !file.head.contains(QChar());
}

void joinGxgGold(const SourceFiles& files, const TestByGenre& testByGenre, const QStringList& allGenres,
                 const QString& target, std::vector<Warning>& warnings)
{
    QStringList joined;
    for (const SourceFile& file : files.gold) {
        const Gold gold = parseGxgGold(file, files.encoding);
        const QString genre = genreOf(file, gold, testByGenre, allGenres);
        if (genre.isEmpty()) {
            warnings.push_back({{file.path, 1}, tr("Not used: there is no test set for this gold.")});
            continue;
        }
        joinGold(gold, testByGenre[genre], target, warnings);
        joined.append(genre);
    }
    for (const SourceFile& file : files.goldNearby) {
        const QStringList genres = genresNamedBy(file, testByGenre.keys());
        if (genres.size() == 1 && !joined.contains(genres[0]))
            joinGold(parseGxgGold(file, files.encoding), testByGenre[genres[0]], target, warnings);
    }
}

} // namespace ductus
