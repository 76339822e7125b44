#pragma once

#include "core/paper/pins.h"
#include "core/questions/answers.h"

namespace ductus {

/// What is on screen, or one of its numbers, as it is to be pinned.
struct PinRequest {
    ShownBlock shown;
    int maxRows = 0;
    int number = -1; ///< Its place among numbersIn() the block.
    QString name;    ///< Empty for the block's id.
};

/// In every language.
NewPin newPin(const PinRequest& request, const Job& job);
/// Only in the language that it is shown in, for a caller that cannot wait.
NewPin newPinAsShown(const PinRequest& request);

/// What the study now answers to a pin's question. Throws Error if it has no answer.
PinnedBlocks answerTo(const Answers& answers, const Pin& pin, const DisplayNames& names,
                      std::span<const Language> languages, const Job& job);

} // namespace ductus
