#include "core/text/word_lists.h"

#include "core/base/files.h"

#include <QFile>

#include <toml++/toml.h>

namespace ductus {

std::vector<WordList> wordLists(const QString& file, const char* section)
{
    const QString path = ":/words/" + file + ".toml";
    if (!QFile::exists(path))
        return {};
    const toml::table root = toml::parse(readBytes(path).toStdString());
    std::vector<WordList> lists;
    for (const toml::node& list : *root[section].as_array()) {
        QStringList entries = QString(list.at_path("words").value_or("")).simplified().split(' ');
        lists.push_back({list.at_path("name").value_or(""), entries.replaceInStrings("+", " ")});
    }
    return lists;
}

} // namespace ductus
