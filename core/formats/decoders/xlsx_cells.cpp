#include "core/formats/decoders/xlsx_cells.h"

#include "core/base/numbers.h"

#include <QDateTime>
#include <QHash>
#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>
#include <cmath>

namespace ductus {
namespace {

/// What XML cannot hold is written as in "_x000D_".
QString unescapedCellText(const QString& text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x"))
        return normalised(text);
    QString plain;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += QStringView(text).sliced(from, match.capturedStart() - from);
        plain += QChar(match.capturedView(1).toUShort(nullptr, 16));
        from = match.capturedEnd();
    }
    plain += QStringView(text).sliced(from);
    return normalised(plain.isValidUtf16() ? plain : text);
}

QString richTextOf(XmlReader& xml)
{
    QString text;
    for (const int depth = xml.depth(); xml.nextWithin(depth);) {
        if (xml.opens("rPh")) // How Japanese text is pronounced.
            xml.skipElement();
        else if (xml.opens("t"))
            text += xml.elementText();
    }
    return unescapedCellText(text);
}

} // namespace

WorkbookCells::WorkbookCells(const OfficePackage& package, const QString& workbookPart, bool countsFrom1904)
    : m_countsFrom1904(countsFrom1904)
{
    if (const QString part = package.linked(workbookPart, "sharedStrings"); !part.isEmpty()) {
        for (XmlReader xml = package.open(part); xml.next();) {
            if (xml.opens("si"))
                m_strings.append(richTextOf(xml));
        }
    }
    if (const QString part = package.linked(workbookPart, "styles"); !part.isEmpty()) {
        XmlReader xml = package.open(part);
        readStyles(xml);
    }
}

void WorkbookCells::readStyles(XmlReader& xml)
{
    static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|[\\_*].)");
    static const QRegularExpression datePart("[dmyhsDMYHS]");
    QHash<int, bool> isOwnDateFormat;
    while (xml.next()) {
        if (xml.opensAny({"cellStyleXfs", "dxfs"})) {
            xml.skipElement();
        } else if (xml.opens("numFmt")) {
            isOwnDateFormat[xml.attribute("numFmtId").toInt()] =
                xml.attribute("formatCode").remove(literals).contains(datePart);
        } else if (xml.opens("xf")) {
            const int format = xml.attribute("numFmtId").toInt();
            // The built-in formats of ECMA-376, part 1, 18.8.30.
            m_isDateStyle.push_back(isOwnDateFormat.value(format, (format >= 14 && format <= 22) ||
                                                                      (format >= 45 && format <= 47)));
        }
    }
}

QString WorkbookCells::read(XmlReader& xml) const
{
    const QString type = xml.attribute("t");
    const int style = xml.attribute("s").toInt();
    QString value;
    for (const int depth = xml.depth(); xml.nextWithin(depth);) {
        if (xml.opens("v"))
            value = xml.elementText();
        else if (xml.opens("is"))
            value = richTextOf(xml);
    }
    if (value.isEmpty() || type == u"inlineStr")
        return value;
    if (type == u"s")
        return m_strings.value(value.toInt());
    if (type == u"b")
        return value == u"0" ? "FALSE" : "TRUE";
    return type.isEmpty() || type == u"n" ? shownNumber(value, style) : unescapedCellText(value);
}

QString WorkbookCells::shownNumber(const QString& stored, int style) const
{
    constexpr double lastDay = 2'958'465; // 31 December 9999.
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    if (!isNumber)
        return stored;
    if (style >= 0 && style < sizeOf(m_isDateStyle) && m_isDateStyle[style] && number >= 0 &&
        number <= lastDay) {
        constexpr qint64 secondsInADay = 86'400;
        const qint64 seconds = std::llround(number * secondsInADay);
        // Excel takes 1900 for a leap year.
        const QDate origin = m_countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, number < 60 ? 31 : 30);
        return origin.startOfDay(QTimeZone::utc())
            .addSecs(seconds)
            .toString(number < 1                     ? "HH:mm:ss"
                      : seconds % secondsInADay == 0 ? "yyyy-MM-dd"
                                                     : "yyyy-MM-dd HH:mm:ss");
    }
    // A long id keeps every digit that was stored. Other numbers have the 15 that a spreadsheet shows.
    const bool isWhole =
        std::ranges::all_of(stored, [](QChar letter) { return letter.isDigit() || letter == '-'; });
    return isWhole ? stored : QString::number(number, 'G', 15);
}

} // namespace ductus
