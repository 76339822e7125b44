#include "core/study/study_filter.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {
namespace {

Study fourDocuments()
{
    const auto document = [](const QString& id, const QString& genre, const QString& gender,
                             const QString& text) {
        return Document{id, text, {{"genre", genre}, {"gender", gender}, {"set", "training"}, {"file", "a"}}};
    };
    return {std::make_shared<const Corpus>(buildCorpus(
        {document("a", "diary", "F", "sono andata via"), document("b", "diary", "M", "sono via, ore 10:30"),
         document("c", "news", "M", "via"), document("d", "short story", "", "Andato da <NAME/>")},
        "gender", Job()))};
}

/// The ids of the documents that pass.
QString passing(const QString& filter)
{
    const Study study = fourDocuments();
    QString ids;
    for (const int document : filterStudy(study, filter, Job()).documents)
        ids += study.corpus->ids[document];
    return ids;
}

/// One facet's values and counts, with a star on those that are chosen.
QString facetCounts(const QString& filter, const QString& field)
{
    QStringList values;
    for (const Facet& facet : filterStudy(fourDocuments(), filter, Job()).facets) {
        for (const Facet::Value& value : facet.values) {
            if (facet.field == field)
                values.append(QString("%1%2 %3").arg(value.chosen ? "*" : "", value.name).arg(value.documents));
        }
    }
    return values.join(", ");
}

TEST(Filters, SelectByValueNumberAndText)
{
    const std::vector<std::pair<QString, QString>> cases{{"", "abcd"},
                                                         {"genre:diary", "ab"},
                                                         {"Genre:DIARY,news", "abc"},
                                                         {"genre:\"short story\"", "d"},
                                                         {"genre:*y", "abd"},
                                                         {"genre = news", "c"},
                                                         {"genre!=diary", "cd"},
                                                         {"-genre:diary", "cd"},
                                                         {"NOT genre:diary AND via", "c"},
                                                         {"gender:*", "abc"},
                                                         {"-gender:*", "d"},
                                                         {"id:b,d", "bd"},
                                                         {"words<3", "c"},
                                                         {"words<=3", "acd"},
                                                         {"words > 3", "b"},
                                                         {"words:>=3", "abd"},
                                                         {"words:1,5", "bc"},
                                                         {"tokens:7", "b"},
                                                         {"sono via", "ab"},
                                                         {"\"sono via\"", "b"},
                                                         {"«sono via»", "b"},
                                                         {"andat*", "ad"},
                                                         {"-via", "d"},
                                                         {"\"10:30\"", "b"},
                                                         {"<NAME/>", "d"},
                                                         {"/^via$/", "c"}};
    for (const auto& [filter, ids] : cases)
        EXPECT_EQ(passing(filter), ids) << qPrintable(filter);
}

TEST(Filters, AMistakeHasItsPlaceAndItsCause)
{
    const std::vector<std::tuple<QString, QString, QString>> cases{
        {"via gnere:diary", "gnere:diary", "genre"},
        {"genre:dairy via", "genre:dairy", "diary"},
        {"via genre:", "genre:", "has no value"},
        {"via \"sono", "\"sono", "never closed"},
        {"via OR sono", "OR", "no OR"},
        {"words<ten", "words<ten", "needs a number"},
        {"words<1,000", "words<1,000", "no separator"},
        {"genre<3", "genre<3", "not a number"},
        {"via /(a/", "/(a/", "not valid"},
        {"correct:no", "correct:no", "no run"},
        {QString(10'000, ' ') + "via", "via", "limit"}};
    for (const auto& [filter, place, words] : cases) {
        try {
            passing(filter);
            ADD_FAILURE() << qPrintable(filter);
        } catch (const FilterError& error) {
            EXPECT_EQ(error.span().in(filter).toString(), place);
            EXPECT_THAT(error.message(), mentions(words));
        }
    }
}

TEST(Filters, AFacetCountsUnderEveryTermButItsOwn)
{
    EXPECT_EQ(facetCounts("", "genre"), "diary 2, news 1, short story 1");
    EXPECT_EQ(facetCounts("genre:diary gender:M", "genre"), "*diary 1, news 1");
    EXPECT_EQ(facetCounts("genre:news gender:F", "gender"), "*F 0, M 1");
    EXPECT_EQ(facetCounts("-genre:diary", "genre"), "news 1, short story 1");
    EXPECT_EQ(facetCounts("", "file"), "");
}

TEST(Filters, CompleteFieldsAndValues)
{
    const Study study = fourDocuments();
    EXPECT_EQ(studyCompletions(study, "via -gen"), QStringList({"via -genre:", "via -gender:"}));
    EXPECT_EQ(studyCompletions(study, "wo"), QStringList{"words<"});
    EXPECT_EQ(studyCompletions(study, "genre:"),
              QStringList({"genre:diary", "genre:news", "genre:\"short story\""}));
    EXPECT_EQ(studyCompletions(study, "genre:diary,N"), QStringList{"genre:diary,news"});
    for (const QString typed : {"", "genre:news", "\"la gen", "other:"})
        EXPECT_EQ(studyCompletions(study, typed), QStringList());
}

TEST(Filters, TogglingAValueLeavesTheRestAsTyped)
{
    EXPECT_EQ(withValueToggled("via", "genre", "short story"), "via genre:\"short story\"");
    EXPECT_EQ(withValueToggled("a genre:diary /b c/", "genre", "news"), "a genre:diary,news /b c/");
    EXPECT_EQ(withValueToggled("genre:Diary,news", "genre", "diary"), "genre:news");
    EXPECT_EQ(withValueToggled("a genre:diary b", "genre", "diary"), "a b");
    EXPECT_EQ(withValueToggled("task:in-*", "task", "in-blog", {"in-blog", "in-news"}), "task:in-news");
    EXPECT_EQ(withValueToggled("-genre:diary", "genre", "news"), "-genre:diary genre:news");
}

TEST(Filters, AnyValueSurvivesBeingWrittenAndRead)
{
    for (const QString value : {"a,b", "say \"no\"", "«così»", "<5", "a:b", "-x", "a\u00a0b"})
        EXPECT_EQ(parseFilter(withValueToggled("", "genre", value)).at(0).values, QStringList{value});
}

TEST(Filters, OnlyWantedTextIsSought)
{
    const std::vector<Pattern> patterns = soughtPatterns(parseFilter("genre:diary -no /s[iì]/"));
    ASSERT_EQ(patterns.size(), 1U);
    EXPECT_EQ(patterns[0].text, "s[iì]");
    EXPECT_EQ(patterns[0].kind, Pattern::Regex);
}

TEST(Filters, ReadThePredictionsOfTheRunsThatTheyName)
{
    // The test documents are 0 to 3; in-diary trains on 4 and 5.
    const Staged staged({{"in-diary", "FFMM", "FMM?"}, {"cross-diary", "FFMM", "MMMM"}});
    Study study{std::make_shared<const Corpus>(staged.corpus), staged.runs};
    ductus::Run rival = *staged.runs[0];
    rival.system = "rival";
    rival.predicted = {0, 0, 0, 1};
    study.runs.push_back(std::make_shared<const ductus::Run>(rival));
    const auto selected = [&](const QString& filter, const QString& system = {}) {
        return filterStudy(study, filter, Job(), system).documents;
    };

    EXPECT_EQ(selected("trains:in-diary"), Selection({4, 5}));
    EXPECT_EQ(selected("task:in-diary correct:no"), Selection({1, 3}));
    EXPECT_EQ(selected("task:in-diary predicted:\"No answer\""), Selection({3}));
    EXPECT_EQ(selected("task:cross-* gender:F predicted:M"), Selection({0, 1}));
    EXPECT_EQ(selected("correct:no", "rival"), Selection({2}));
    EXPECT_EQ(selected("system:rival correct:no", "toy"), Selection({2}));
    const std::vector<Facet> facets = filterStudy(study, "task:in-diary correct:no", Job()).facets;
    const Facet& systems = *std::ranges::find(facets, "system", &Facet::field);
    EXPECT_EQ(systems.values.at(0).documents, 2);
    EXPECT_EQ(systems.values.at(1).documents, 1);
    EXPECT_TRUE(failsWith("Say which you mean, as in task:cross-diary", [&] { selected("correct:no"); }));
}

} // namespace
} // namespace ductus
