#include "core/experiment/option_labels.h"

#include "core/base/wording.h"

#include <QHash>

namespace ductus {

QString optionLabel(const QString& key)
{
    static const QHash<QString, const char*> labels{
        {"base", QT_TR_NOOP("Base learner")},
        {"c", QT_TR_NOOP("Regularisation (C)")},
        {"calibrate", QT_TR_NOOP("Give probabilities")},
        {"centre_genres", QT_TR_NOOP("Centre the scores in each genre")},
        {"chances", QT_TR_NOOP("Chance of each class")},
        {"character_order", QT_TR_NOOP("Longest character n-gram")},
        {"characters", QT_TR_NOOP("Characters from each end")},
        {"class_weights", QT_TR_NOOP("Weigh small classes up")},
        {"clusters", QT_TR_NOOP("Clusters")},
        {"culling", QT_TR_NOOP("Culling (%)")},
        {"damp_reversals", QT_TR_NOOP("Weaken features that reverse")},
        {"depth", QT_TR_NOOP("Depth of a tree")},
        {"dimensions", QT_TR_NOOP("Dimensions")},
        {"distance", QT_TR_NOOP("Distance")},
        {"documents", QT_TR_NOOP("Documents in a round")},
        {"dropout", QT_TR_NOOP("Dropout")},
        {"embedding_size", QT_TR_NOOP("Size of an embedding")},
        {"epochs", QT_TR_NOOP("Most epochs")},
        {"feature_share", QT_TR_NOOP("Share of the features")},
        {"features", QT_TR_NOOP("Features for each class")},
        {"file", QT_TR_NOOP("File")},
        {"folds", QT_TR_NOOP("Networks that vote")},
        {"genre_scale", QT_TR_NOOP("Weight of a genre’s own features")},
        {"genre_weights", QT_TR_NOOP("Weigh small genres up")},
        {"hidden_size", QT_TR_NOOP("Size of the hidden state")},
        {"joint", QT_TR_NOOP("Add a model of all families")},
        {"k", QT_TR_NOOP("Neighbours")},
        {"kept_words", QT_TR_NOOP("Further words kept")},
        {"language", QT_TR_NOOP("Language")},
        {"learning_rate", QT_TR_NOOP("Learning rate")},
        {"letters_only", QT_TR_NOOP("Only words of letters")},
        {"list", QT_TR_NOOP("Word list")},
        {"mask", QT_TR_NOOP("Mask letters and digits")},
        {"max_features", QT_TR_NOOP("Most features")},
        {"max_n", QT_TR_NOOP("Longest n-gram")},
        {"max_tokens", QT_TR_NOOP("Most tokens of a text")},
        {"min_documents", QT_TR_NOOP("Fewest documents")},
        {"min_n", QT_TR_NOOP("Shortest n-gram")},
        {"nearest", QT_TR_NOOP("Answer with the nearest")},
        {"of", QT_TR_NOOP("Family to cluster")},
        {"other_genres", QT_TR_NOOP("Weight of other genres")},
        {"passes", QT_TR_NOOP("Passes over the text")},
        {"patience", QT_TR_NOOP("Patience (epochs)")},
        {"recentre", QT_TR_NOOP("Correct the skew using the test texts")},
        {"reject_outsiders", QT_TR_NOOP("Share of outsiders to reject")},
        {"ridge", QT_TR_NOOP("Ridge penalty")},
        {"ridge_documents", QT_TR_NOOP("Most documents for ridge")},
        {"rounds", QT_TR_NOOP("Rounds")},
        {"self_training", QT_TR_NOOP("Learn from sure test answers")},
        {"shrinkage", QT_TR_NOOP("Pull towards equal weights")},
        {"smoothing", QT_TR_NOOP("Smoothing")},
        {"text", QT_TR_NOOP("Part of a message")},
        {"threshold", QT_TR_NOOP("Threshold")},
        {"tolerance", QT_TR_NOOP("Solver’s tolerance")},
        {"trained_on", QT_TR_NOOP("Trained on")},
        {"trim", QT_TR_NOOP("Trim white space")},
        {"veto", QT_TR_NOOP("Share of classes vetoed")},
        {"view", QT_TR_NOOP("View")},
        {"voters", QT_TR_NOOP("Voters")},
        {"votes", QT_TR_NOOP("Weight of a vote")},
        {"weight", QT_TR_NOOP("Weight of the family")},
        {"weighting", QT_TR_NOOP("Weighting")},
        {"window", QT_TR_NOOP("Words in a window")},
        {"window_tokens", QT_TR_NOOP("Tokens in a window")},
        {"word_order", QT_TR_NOOP("Longest word n-gram")},
        {"words", QT_TR_NOOP("Tokens from each end")},
    };
    return labels.contains(key) ? translated(labels[key]) : key;
}

} // namespace ductus
