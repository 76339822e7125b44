#pragma once

#include "core/corpus/selection.h"

#include <QString>

#include <cstdint>

namespace ductus {

enum class TaskKind : std::uint8_t { Closed, Open, Verification };

/// How the training documents relate to the tested ones.
enum class Setting : std::uint8_t { Split, InGenre, CrossGenre, CrossValidation };

/// In verification, the class of everyone but the known author.
inline const QString outsiderClass = QStringLiteral("Someone else");

/// How PAN's files name any author outside the candidates. It is no class, so means over classes leave it out.
inline const QString unknownAuthor = QStringLiteral("<UNK>");

// The names of the tasks that Ductus sets where a corpus has none of its own.
inline const QString crossValidationTask = QStringLiteral("cv");
inline const QString unlabelledTask = QStringLiteral("unlabelled");

struct Fold {
    Selection training;
    Selection test;

    bool operator==(const Fold&) const = default;
};

/// What to predict, for which documents, having learned from which.
struct Task {
    QString name;
    QString target; ///< The attribute to predict.
    TaskKind kind = TaskKind::Closed;
    Setting setting = Setting::Split;
    QString genre;           ///< The tested genre, in the two genre settings.
    std::vector<Fold> folds; ///< One, except in cross-validation. No document is tested twice.
    Selection validation;    ///< The official validation set, unless that is the one tested.

    /// Further documents that a recipe may learn from: other authors in verification, and other genres
    /// in-genre.
    /// In a run's own task, it holds those that were used, and they are among the training documents too.
    Selection background;

    /// Every document that some fold trains on.
    Selection training() const;
    /// Every document that gets a prediction.
    Selection test() const;
};

/// The stable names used in JSON and in studies.
QString nameOf(TaskKind kind);
QString nameOf(Setting setting);

} // namespace ductus
