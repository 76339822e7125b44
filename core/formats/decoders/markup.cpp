#include "core/formats/decoders/markup.h"

#include "core/base/wording.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// Matches at `offset`. The text is valid Unicode, and checking that anew for each tag would be quadratic.
QRegularExpressionMatch matchAt(const QRegularExpression& pattern, const QString& text, qsizetype offset)
{
    return pattern.match(text, offset, QRegularExpression::NormalMatch,
                         QRegularExpression::AnchorAtOffsetMatchOption |
                             QRegularExpression::DontCheckSubjectStringMatchOption);
}

QStringView withoutFrame(QStringView body)
{
    const qsizetype firstBreak = body.indexOf('\n');
    if (firstBreak >= 0 && body.first(firstBreak).trimmed().isEmpty())
        body = body.sliced(firstBreak + 1);
    const qsizetype lastBreak = body.lastIndexOf('\n');
    if (lastBreak >= 0 && body.sliced(lastBreak).trimmed().isEmpty())
        body = body.first(lastBreak);
    return body;
}

} // namespace

MarkupScanner::MarkupScanner(QString path, QString text)
    : m_path(std::move(path)), m_text(std::move(text)), m_lines(m_text)
{
}

void MarkupScanner::skipFiller()
{
    while (m_offset < m_text.size()) {
        const QStringView rest = QStringView(m_text).sliced(m_offset);
        // Joining files leaves their byte-order marks in the middle.
        if (rest[0].isSpace() || rest[0] == QChar::ByteOrderMark) {
            ++m_offset;
            continue;
        }
        if (!rest.startsWith(u"<!") && !rest.startsWith(u"<?"))
            return;
        const QStringView closing = rest.startsWith(u"<!--") ? QStringView(u"-->") : QStringView(u">");
        const qsizetype end = rest.indexOf(closing);
        if (end < 0)
            return;
        m_offset += end + closing.size();
    }
}

std::optional<Tag> MarkupScanner::nextTag()
{
    static const QRegularExpression opening(R"(<(/?[\w:.-]+))");
    static const QRegularExpression attribute(
        R"re(\s*([\w:.-]+)\s*=\s*(?|"([^"\n]*)"|'([^'\n]*)'|[“”]([^“”\n]*)[“”]|([^\s"'<>]+?)(?=\s|/?>)))re");
    static const QRegularExpression closing(R"(\s*/?>)");

    skipFiller();
    if (m_offset == m_text.size())
        return std::nullopt;
    const Place place = here();
    const qsizetype begin = m_offset;
    const auto line = [&] { return inQuotes(m_text.mid(begin, 80).section('\n', 0, 0)); };

    QRegularExpressionMatch match = matchAt(opening, m_text, m_offset);
    if (!match.hasMatch())
        throw Error(place, tr("The text %1 is outside any document.").arg(line()),
                    tr("Move it into a document or remove it."));
    Tag tag{match.captured(1).toLower(), {}, place};
    m_offset = match.capturedEnd();
    while ((match = matchAt(attribute, m_text, m_offset)).hasMatch()) {
        const QString name = match.captured(1).toLower();
        if (tag.attributes.contains(name))
            throw Error(place, tr("The tag %1 gives %2 twice.").arg(line(), name));
        tag.attributes.insert(name, match.captured(2).trimmed());
        m_offset = match.capturedEnd();
    }
    match = matchAt(closing, m_text, m_offset);
    if (!match.hasMatch()) {
        const bool cutShort = m_text.indexOf('>', m_offset) < 0;
        throw Error(place, (cutShort ? tr("The file ends inside the tag %1: it is truncated.")
                                     : tr("The tag %1 is malformed."))
                               .arg(line()));
    }
    tag.closesItself = match.capturedView().endsWith(u"/>");
    m_offset = match.capturedEnd();
    return tag;
}

QString MarkupScanner::bodyOf(const Tag& opening, const QRegularExpression& nextRecord)
{
    if (opening.closesItself)
        return {};
    const QString closing = "</" + opening.name + '>';
    qsizetype end = m_text.indexOf('<', m_offset);
    for (; end >= 0; end = m_text.indexOf('<', end + 1)) {
        if (QStringView(m_text).sliced(end).startsWith(closing, Qt::CaseInsensitive))
            break;
        if (matchAt(nextRecord, m_text, end).hasMatch()) {
            throw Error(
                opening.place,
                tr("This document is not closed before the next begins on line %1.").arg(m_lines.lineAt(end)),
                tr("Add the missing %1.").arg(closing));
        }
    }
    if (end < 0) {
        throw Error(opening.place, tr("This document is not closed: the file ends before its %1.").arg(closing),
                    tr("The file may be truncated; get a whole copy."));
    }
    const QStringView body = QStringView(m_text).sliced(m_offset, end - m_offset);
    m_offset = end + closing.size();
    return withoutFrame(body).toString();
}

} // namespace ductus
