#pragma once

#include "core/formats/decoders/conllu.h"

namespace ductus {

/// Whether aligning pays no heed to a character, as it does not to white space.
bool isBlankForAligning(QChar character);

/// How far some tokens spell a text.
struct TokenFit {
    LayeredText words;
    int endToken = 0; ///< After the last token that fits.
    int offset = 0;   ///< Where the rest of the text begins.
    bool isWhole = false;
};

/// Follows the tokens from `first` through `text`, until that ends, they differ or `limit` is reached.
TokenFit fitTokens(const Conllu& file, int first, int limit, const QString& text);

/// The error for a fit that is not whole. `subject` names the text.
Error misfitError(const Conllu& file, const TokenFit& fit, int limit, const QString& text,
                  const QString& subject, const QString& remedy);

} // namespace ductus
