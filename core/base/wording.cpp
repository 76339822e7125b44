#include "core/base/wording.h"

#include "core/base/numbers.h"

#include <climits>

namespace ductus {
namespace {

QLocale readersLocale()
{
    return localeOf(currentLanguage());
}

bool hasDecimalComma()
{
    return readersLocale().decimalPoint() == ",";
}

/// English drops the zero before the point of a number that cannot exceed 1.
QString probabilityText(double p)
{
    const QString number = formatNumber(p, 3);
    return number.startsWith("0.") ? number.mid(1) : number;
}

int editDistance(const QString& from, const QString& to)
{
    std::vector<int> row = indices(sizeOf(to) + 1);
    for (const QChar letter : from) {
        int diagonal = row[0]++;
        for (int column = 1; column <= to.size(); ++column) {
            const int replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString tr(const char* text, const char* sense)
{
    const QString translation = catalogued(text, sense);
    return translation.isEmpty() ? QString::fromUtf8(text) : translation;
}

QString translated(const QString& english)
{
    return tr(qUtf8Printable(english));
}

QString formatCount(qint64 count)
{
    return readersLocale().toString(count);
}

QString formatNumber(double value, int decimals)
{
    if (!isDefined(value))
        return "–";
    const QString digits = readersLocale().toString(std::abs(value), 'f', decimals);
    const bool showsAsZero = std::abs(value) * std::pow(10.0, decimals) < 0.5;
    return value < 0 && !showsAsZero ? "−" + digits : digits;
}

QString formatSigned(double value, int decimals)
{
    const QString number = formatNumber(value, decimals);
    return value > 0 && number != formatNumber(0, decimals) ? '+' + number : number;
}

QString formatPercent(double share, int decimals)
{
    return formatNumber(100 * share, decimals);
}

QString formatPValue(double p)
{
    return p < 0.001 ? '<' + probabilityText(0.001) : probabilityText(p);
}

QString pValueClause(double p)
{
    return p < 0.001 ? "p < " + probabilityText(0.001) : "p = " + probabilityText(p);
}

QString formatInterval(const QString& low, const QString& high)
{
    return '[' + low + (hasDecimalComma() ? "; " : ", ") + high + ']';
}

QString counted(qint64 count, const char* one, const char* many)
{
    QString form = catalogued(many, nullptr, int(std::clamp<qint64>(count, 0, INT_MAX)));
    if (form.isEmpty())
        form = QString::fromUtf8(count == 1 ? one : many);
    return form.replace("%n", formatCount(count));
}

QString countedDocuments(qint64 count)
{
    return counted(count, "%n document", "%n documents");
}

QString listed(const QStringList& items, int most)
{
    if (items.size() > most)
        return tr("%1 and %2 more").arg(items.first(most).join(", "), formatCount(items.size() - most));
    if (items.size() < 2)
        return items.value(0);
    return tr("%1 and %2").arg(items.first(items.size() - 1).join(", "), items.last());
}

QString inQuotes(const QString& text)
{
    constexpr int longest = 60;
    QString line = text.left(longest).replace('\n', ' ');
    if (!line.isEmpty() && line.back().isHighSurrogate())
        line.chop(1);
    return "“" + line + (text.size() > longest ? "…”" : "”");
}

QString suggest(const QString& name, const QStringList& choices)
{
    if (choices.isEmpty())
        return tr("There is none to choose from.");
    const QString typed = name.left(100).toCaseFolded();
    const auto distance = [&](const QString& choice) { return editDistance(typed, choice.toCaseFolded()); };
    const QString& nearest = *std::ranges::min_element(choices, {}, distance);
    if (distance(nearest) <= std::min(2, sizeOf(typed) / 2))
        return tr("Did you mean %1?").arg(inQuotes(nearest));
    return tr("Choose from %1.").arg(listed(choices, 24));
}

} // namespace ductus
