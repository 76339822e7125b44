#pragma once

#include "core/base/error.h"
#include "core/base/job.h"

#include <QByteArray>

#include <initializer_list>
#include <memory>
#include <string_view>

namespace ductus {

/// Goes through an XML file node by node, by local names. Nothing outside the file is ever loaded, and no
/// entity is expanded to another. Throws Error if the XML is not well-formed or is nested too deep.
class XmlReader {
public:
    /// `bytes` are in UTF-8, whatever they declare.
    XmlReader(QString path, QByteArray bytes, const Job& job);
    ~XmlReader();
    Q_DISABLE_COPY_MOVE(XmlReader)

    /// Moves to the next start, end or text; an empty element has an end too. False after the last.
    bool next();
    /// The same, but false at the end of the element that began at `depth`.
    bool nextWithin(int depth) { return next() && (m_node != Node::End || m_depth > depth); }
    /// From an element's start to its end.
    void skipElement();
    /// The same, giving all the text within.
    QString elementText();

    bool opens(std::string_view name) const { return m_node == Node::Start && m_name == name; }
    bool closes(std::string_view name) const { return m_node == Node::End && m_name == name; }
    bool opensAny(std::initializer_list<std::string_view> names) const;
    bool closesAny(std::initializer_list<std::string_view> names) const;
    int depth() const { return m_depth; }
    /// Empty unless the node is text.
    const QString& text() const { return m_text; }
    QString attribute(std::string_view name) const;

private:
    enum class Node : std::uint8_t { Start, End, Text };
    struct Parser;

    QString entityText() const;

    QString m_path;
    QByteArray m_bytes;
    const Job& m_job;
    std::unique_ptr<Parser> m_parser;
    Node m_node = Node::End;
    std::string_view m_name;
    QString m_text;
    int m_depth = 0;
    bool m_isEmptyElement = false;
    qsizetype m_entityCharacters = 0;
};

/// Adds `more` to `text` as XML's vocabularies show it: a run of white space is one space, or none at the start
/// of a line.
void appendCollapsed(QString& text, const QString& more);

} // namespace ductus
