#pragma once

#include <QStringList>

#include <vector>

namespace ductus {

struct WordList {
    QString name;
    QStringList entries; ///< In lower case. An entry may have several words.
};

/// The lists headed [[`section`]] in resources/words/`file`.toml; none if there is no such file.
std::vector<WordList> wordLists(const QString& file, const char* section);

} // namespace ductus
