#include "core/report/blocks/table.h"

namespace ductus {

Cell withNumbers(Cell cell, const std::function<QString()>& format)
{
    cell.text = format();
    if (currentLanguage() != Language::English) {
        const LanguageScope english(Language::English);
        const QString text = format();
        cell.inEnglish = text == cell.text ? QString() : text;
    }
    return cell;
}

Cell textCell(const QString& text, Link link)
{
    return {text, undefined, false, std::move(link)};
}

Cell countCell(qint64 count, Link link)
{
    return withNumbers({{}, double(count), true, std::move(link)}, [&] { return formatCount(count); });
}

Cell documentsCell(Link link)
{
    const int count = sizeOf(link.documents);
    return countCell(count, std::move(link));
}

Cell numberCell(double value, int decimals, Link link)
{
    return withNumbers({{}, value, true, std::move(link)}, [&] { return formatNumber(value, decimals); });
}

Cell signedCell(double value, int decimals, Link link)
{
    return withNumbers({{}, value, true, std::move(link)}, [&] { return formatSigned(value, decimals); });
}

Cell pValueCell(double p)
{
    return withNumbers({{}, p, true}, [&] { return formatPValue(p); });
}

Cell intervalCell(const Estimate& estimate, int decimals)
{
    if (!isDefined(estimate.low))
        return numberCell(undefined);
    return withNumbers({}, [&] {
        return formatInterval(formatNumber(estimate.low, decimals), formatNumber(estimate.high, decimals));
    });
}

} // namespace ductus
