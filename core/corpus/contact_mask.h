#pragma once

#include "core/corpus/corpus.h"

#include <QHash>

namespace ductus {

/// Hides e-mail addresses and phone numbers in what leaves Ductus. A class or an author that one of them names
/// gets a pseudonym, such as masked-3, which is the same in every export of the corpus.
class ContactMask {
public:
    /// Hides nothing.
    ContactMask() = default;
    /// Keeps nothing of `corpus`.
    explicit ContactMask(const Corpus& corpus, bool isOn = true);

    bool isOn() const { return m_isOn; }

    /// A label or a sentence.
    QString operator()(const QString& text) const;
    /// A document's text. It gets no pseudonyms, which would tell a model the class.
    QString inDocument(const QString& text) const;
    /// A document's attribute. Values that are contacts stay distinct.
    QString value(const Column& column, int document) const;
    /// A document's id or key. They stay distinct, and numbers stay as they are, since other files join on
    /// them.
    QString id(const QString& id, int document) const;

private:
    bool m_isOn = false;
    bool m_hidesSenderNames = false;      ///< Beside its pseudonym, a sender's name would undo it.
    QHash<QString, QString> m_pseudonyms; ///< By the whole name, and by each contact within it.
};

/// The attribute's value that `name` is the pseudonym of, or else `name`.
QString behindPseudonym(const Corpus& corpus, const QString& name);

} // namespace ductus
