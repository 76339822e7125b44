#pragma once

#include <QHash>
#include <QString>

#include <memory>
#include <mutex>

class Hunspell;

namespace ductus {

/// One of the system's Hunspell dictionaries. Safe to use from any thread.
class Dictionary {
public:
    /// The dictionary of a name such as "en_GB", loaded once. Throws Error, naming `package`, if it is missing.
    static const Dictionary& installed(const QString& name, const QString& package);

    Dictionary(const QString& affixPath, const QString& wordsPath);
    ~Dictionary();

    bool knows(const QString& word) const;

private:
    std::unique_ptr<Hunspell> m_hunspell;
    bool m_isUtf8;
    mutable std::mutex m_mutex;
    mutable QHash<QString, bool> m_verdicts;
};

} // namespace ductus
