#include "core/formats/readers/gxg_gold.h"

#include "core/base/wording.h"
#include "core/formats/tables/gold.h"
#include "core/text/decoding.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ductus {
namespace {

using TestByGenre = QMap<QString, std::vector<Document*>>;

const QMap<QString, QString> officialCodes{
    {"children", "ch"}, {"diary", "di"}, {"journalism", "jo"}, {"twitter", "tw"}, {"youtube", "yt"}};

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
    return isNamedAsGold(file) && !file.head.trimmed().startsWith('<') && !file.head.contains(QChar());
}

void joinGxgGold(const SourceFiles& files, const TestByGenre& testByGenre, const QStringList& allGenres,
                 const QString& target, std::vector<Warning>& warnings, const Job& job)
{
    const auto goldIn = [&](const SourceFile& file) {
        return parseGold(file.path, decodeAsText(file, files.options.decoding(), job), {target}, warnings);
    };
    QStringList joined;
    for (const SourceFile& file : files.gold) {
        const Gold gold = goldIn(file);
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
            joinGold(goldIn(file), testByGenre[genres[0]], target, warnings);
    }
}

} // namespace ductus
