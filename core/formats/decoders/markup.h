#pragma once

#include "core/base/error.h"
#include "core/text/decoding.h"

#include <QMap>

#include <optional>

namespace ductus {

struct Tag {
    QString name;                      ///< Lower case; a closing tag's starts with "/".
    QMap<QString, QString> attributes; ///< Names in lower case, values trimmed.
    Place place;
    bool closesItself = false; ///< As <body/> does.
};

/// Reads the XML look-alikes of the shared tasks, which an XML parser rejects: tags frame bodies of raw text
/// in which "<", "&" and "&quot;" are just what the author typed.
class MarkupScanner {
public:
    MarkupScanner(QString path, QString text);

    /// The next tag, past white space, comments and declarations; nothing at the end of the file.
    /// Throws Error at any other text, which would otherwise be lost.
    std::optional<Tag> nextTag();

    /// The raw text up to the tag that closes `opening`, less the line breaks that frame it. Throws Error if
    /// the file ends first, or if `nextRecord` matches within it, which shows that a closing tag is missing.
    QString bodyOf(const Tag& opening, const QRegularExpression& nextRecord);

    Place here() { return {m_path, m_lines.lineAt(m_offset)}; }

private:
    void skipFiller();

    QString m_path;
    QString m_text;
    LineCounter m_lines;
    qsizetype m_offset = 0;
};

} // namespace ductus
