#pragma once

#include <span>
#include <vector>

namespace ductus {

/// An answer that is given only if its confidence reaches a threshold.
struct Answer {
    double confidence = 0;
    bool isRight = false;
};

/// What one threshold lets through.
struct Cutoff {
    double threshold = 0; ///< Halfway to the next confidence down; minus infinity if all pass.
    int answered = 0;
    int right = 0;
};

/// One cut for each distinct confidence, from the highest down.
std::vector<Cutoff> cutoffsOf(std::vector<Answer> answers);
/// The threshold with the best F1 = 2·right / (answered + sought); of equals, the lowest. Undefined if no
/// answer is right.
double bestThreshold(std::vector<Answer> answers, int sought);

/// How far the best of two or more scores is ahead of the next.
float marginOf(std::span<const float> scores);

} // namespace ductus
