#include "core/formats/mail/flowed_text.h"

#include <QStringList>

namespace ductus {

QString unflowedText(const QString& text, bool deletesSpace)
{
    struct Paragraph {
        qsizetype depth = 0;
        QString text;
    };
    QList<Paragraph> paragraphs;
    bool flows = false;
    for (QStringView line : QStringView(text).tokenize(u'\n')) {
        qsizetype depth = 0;
        while (depth < line.size() && line[depth] == u'>')
            ++depth;
        line = line.sliced(depth + (line.sliced(depth).startsWith(u' ') ? 1 : 0));
        const bool startsSignature = line == u"-- ";
        if (!flows || startsSignature || paragraphs.back().depth != depth)
            paragraphs.emplace_back().depth = depth;
        flows = line.endsWith(u' ') && !startsSignature;
        paragraphs.back().text += line.chopped(flows && deletesSpace ? 1 : 0);
    }
    QStringList lines;
    for (const auto& [depth, words] : std::as_const(paragraphs)) {
        const bool looksQuoted = depth == 0 && words.trimmed().startsWith('>');
        const QString marks = looksQuoted ? QString(u'\u2060') : QString(depth, '>');
        lines.append(marks + (depth > 0 && !words.isEmpty() ? " " : "") + words);
    }
    return lines.join('\n');
}

} // namespace ductus
