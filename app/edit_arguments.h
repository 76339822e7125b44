#pragma once

#include <QStringList>

namespace ductus {

/// What the flags of `add`, `edit`, `layer` and `share` said.
struct EditArguments {
    QString label;
    bool keepsLabels = false;
    bool keepsWhole = false;
    QStringList attributes; ///< Each as NAME=VALUE.

    bool unlabels = false;
    bool excludes = false;
    bool includes = false;
    int cutWords = 0;
    QStringList renamed; ///< A class and its new name.
    bool undoes = false;
    bool redoes = false;
    bool retrains = false;

    QStringList keptAttributes;
    QStringList removedWords;
    QString layerName;
    QString layerOrder; ///< A table that names the documents of a file of vectors.
    QString removedLayer;
    bool tags = false;
};

} // namespace ductus
