#pragma once

#include "core/corpus/layers.h"
#include "core/formats/decoders/decoder.h"

namespace ductus {

struct LayerRequest {
    QStringList paths;     ///< CoNLL-U files, or files of vectors; or folders or archives of either.
    QString name;          ///< Empty for that of the first path.
    Selection documents;   ///< Each must end up in the layer. Rows without names are theirs, in order.
    QString order;         ///< A table that names the documents of such rows.
    bool replaces = false; ///< Else the files add documents to a layer of that name.
    DecodingOptions decoding;
};

/// Throws Error, with the file and line, if the files are not sound or do not fit the documents.
LayerPtr readLayer(const Corpus& corpus, const LayerRequest& request, std::vector<Warning>& warnings,
                   const Job& job);

} // namespace ductus
