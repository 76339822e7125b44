#include "core/text/dictionary.h"

#include "core/base/error.h"
#include "core/base/wording.h"

#include <QFile>
#include <QStandardPaths>

#include <hunspell/hunspell.hxx>
#include <map>

namespace ductus {

const Dictionary& Dictionary::installed(const QString& name, const QString& package)
{
    const auto located = [&](const char* ending) {
        const QString path =
            QStandardPaths::locate(QStandardPaths::GenericDataLocation, "hunspell/" + name + ending);
        if (path.isEmpty())
            throw Error(tr("The spelling dictionary %1 is not installed.").arg(name),
                        tr("Install the package %1, or leave the family “spelling” out.").arg(package));
        return path;
    };
    const QString affixPath = located(".aff");
    const QString wordsPath = located(".dic");

    static std::mutex mutex;
    static std::map<QString, Dictionary> loaded;
    const std::scoped_lock lock(mutex);
    return loaded.try_emplace(wordsPath, affixPath, wordsPath).first->second;
}

Dictionary::Dictionary(const QString& affixPath, const QString& wordsPath)
    : m_hunspell(std::make_unique<Hunspell>(QFile::encodeName(affixPath).constData(),
                                            QFile::encodeName(wordsPath).constData())),
      m_isUtf8(m_hunspell->get_dict_encoding() == "UTF-8")
{
}

Dictionary::~Dictionary() = default;

bool Dictionary::knows(const QString& word) const
{
    const std::scoped_lock lock(m_mutex);
    auto verdict = m_verdicts.constFind(word);
    if (verdict == m_verdicts.constEnd()) {
        // Older English and Italian dictionaries are in Latin-1 or its near twin, Latin-9.
        const QByteArray bytes = m_isUtf8 ? word.toUtf8() : word.toLatin1();
        verdict = m_verdicts.insert(word, m_hunspell->spell(bytes.toStdString()));
    }
    return *verdict;
}

} // namespace ductus
