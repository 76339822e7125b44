#pragma once

#include <QStringList>

#include <cstdint>

namespace ductus {

/// Whose rules score and rank the systems. See docs/scores.md.
enum class Scoring : std::uint8_t { General, Pan2011, Pan2018, Pan2013, Pan2020 };

/// What a corpus's format says about its documents, for the code that must not ask which format that is.
struct Conventions {
    Scoring scoring = Scoring::General;
    bool hasMessages = false; ///< With quoted text and signatures.
    /// The messages are as they were sent. So they form threads, and models learn from the sender's own text.
    bool isRawMail = false;
    /// Each task is a problem with its own candidates, whose names other problems use for other people.
    bool hasProblems = false;
    /// The user chose the attributes, so any of them may stand for a group.
    bool hasFreeAttributes = false;
    QStringList minorAttributes; ///< Those that would crowd the text out of a list of documents.

    /// Whether a task is a collection of problems, each with its own known author. See verification_problems.h.
    bool hasVerificationProblems() const { return scoring == Scoring::Pan2013 || scoring == Scoring::Pan2020; }
};

} // namespace ductus
