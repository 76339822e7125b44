#include "core/report/diagnose/diagnosis_rules.h"

#include "core/analysis/explain/rule_coverage.h"
#include "core/report/documents/rule_wording.h"

namespace ductus {
namespace {

class RulesSheet {
public:
    RulesSheet(const Diagnosis& diagnosis, int fold, const Job& job)
        : m_diagnosis(diagnosis), m_run(diagnosis.run()), m_fold(fold), m_job(job),
          m_coverage(diagnosis.ruleCoverage(fold, job)), m_classifier(m_coverage.classifier()),
          m_isTree(m_classifier.shape() == RuleClassifier::Tree), m_hasGold(diagnosis.result().hasGold()),
          m_errors(m_hasGold ? diagnosis.result().errors() : Selection())
    {
        const auto width = [&](int rule) { return m_coverage.rules[rule].training.size(); };
        m_widest = where(descendingOrder(sizeOf(m_coverage.rules), width),
                         [&](int rule) { return m_classifier.decides(rule); });
    }

    Sheet sheet() const
    {
        Sheet sheet{.headline = headline(), .blocks = {figure(), outline()}, .subline = subline()};
        if (m_isTree)
            sheet.blocks.emplace_back(leaves());
        if (hasFolds())
            sheet.blocks.emplace_back(folds());
        if (const Selection& changed = m_coverage.changed; !changed.empty())
            addCaution(
                sheet,
                {tr("The rules no longer give the stored scores to %1: the model was trained with another "
                    "version of ICU, a word list, a dictionary or a tagger. Train it again.")
                     .arg(countedDocuments(sizeOf(changed))),
                 changed, m_run.system, m_run.task.name});
        return sheet;
    }

private:
    bool hasFolds() const { return m_run.models.size() > 1; }
    QString foldNumber() const { return QString::number(m_fold + 1); }
    QString id(const QString& kind) const
    {
        return m_diagnosis.id(kind) + (hasFolds() ? '-' + foldNumber() : "");
    }
    QString place() const
    {
        return hasFolds() ? tr("%1, fold %2").arg(taskTitle(m_run.task), foldNumber()) : taskTitle(m_run.task);
    }
    QString textOf(int rule) const { return ruleText(*m_coverage.scorer, m_coverage.features, rule); }
    const QString& classOf(int rule) const
    {
        return m_coverage.scorer->classes()[m_coverage.rules[rule].label];
    }
    bool givesDiagnosedClass(int rule) const
    {
        return !m_coverage.rules[rule].rejects && classOf(rule) == m_diagnosis.className();
    }
    static QString shown(const QString& label)
    {
        return label == outsiderClass ? translated(label) : shownClass(label);
    }
    QString answerOf(int rule) const
    {
        return m_coverage.rules[rule].rejects ? tr("Someone else (likeliest: %1)").arg(shown(classOf(rule)))
                                              : shown(classOf(rule));
    }

    /// The documents of a rule, with what it asks for marked in them.
    struct RuleLinks {
        Link training;
        Link ofClass;
        Link test;
        Link right;
        Link wrong;
    };

    RuleLinks linksOf(int rule) const
    {
        m_job.throwIfCancelled();
        std::vector<Pattern> marked;
        for (const Condition& condition : m_classifier.conditionsFor(rule)) {
            if (condition.side == Condition::Above)
                std::ranges::copy(m_coverage.features.at(condition.column).patterns,
                                  std::back_inserter(marked));
        }
        QString name = ruleName(m_classifier, rule);
        if (hasFolds())
            name = tr("%1 of fold %2").arg(name, foldNumber());
        const auto link = [&](const QString& what, Selection documents) {
            Link made = linkTo(m_diagnosis.result(), name + ", " + what, std::move(documents));
            made.marked = marked;
            return made;
        };
        const RuleCoverage::Covered& covered = m_coverage.rules[rule];
        return {link(tr("training documents"), covered.training),
                link(tr("training documents of %1").arg(shown(classOf(rule))), covered.ofClass),
                link(tr("test documents"), covered.test),
                link(tr("test documents that it gets right"), without(covered.test, m_errors)),
                link(tr("test documents that it gets wrong"), intersected(covered.test, m_errors))};
    }

    QString headline() const
    {
        const int count = sizeOf(m_widest);
        if (count == 1)
            return tr("No test of a feature was worth keeping, so the answer is always %1.").arg(answerOf(0));
        const QString size = m_isTree ? counted(count, "The tree has %n leaf.", "The tree has %n leaves.")
                                      : counted(count, "The model has %n rule.", "The model has %n rules.");
        const QString label = shown(m_diagnosis.className());
        const auto own = std::ranges::find_if(m_widest, [&](int rule) { return givesDiagnosedClass(rule); });
        if (own == m_widest.end())
            return size + ' ' + tr("The answer is never %1.").arg(label);
        if (!m_isTree && *own == count - 1)
            return size + ' ' + tr("Every text that meets no other goes to %1.").arg(label);
        constexpr int longestInHeadline = 80;
        const QString name = ruleName(m_classifier, *own);
        const QString text = textOf(*own);
        return size + ' ' +
               (text.size() > longestInHeadline ? tr("The widest for %1 is %2.").arg(label, name)
                                                : tr("The widest for %1 is %2: %3.").arg(label, name, text));
    }

    QString subline() const
    {
        QStringList sentences;
        const int last = sizeOf(m_coverage.rules) - 1;
        if (const Selection& rest = m_coverage.rules[last].test; !m_isTree && last > 0 && !rest.empty())
            sentences.append(
                tr("The last rule takes %1 of the test documents, and answers %2.")
                    .arg(percentPhrase(ratio(sizeOf(rest), sizeOf(testedIn(m_fold)))), answerOf(last)));
        if (hasFolds())
            sentences.append(
                tr("Each fold has a model of its own. This is fold %1; the last table leads to the "
                   "others.")
                    .arg(foldNumber()));
        return sentences.join(' ');
    }

    Selection testedIn(int fold) const { return intersected(m_run.task.folds[fold].test, m_run.documents); }

    Figure figure() const
    {
        constexpr int mostBars = 8;
        std::vector<int> drawn =
            firstOf(where(m_widest, [&](int rule) { return givesDiagnosedClass(rule); }), mostBars / 2);
        for (const int rule : m_widest) {
            if (sizeOf(drawn) < mostBars && std::ranges::count(drawn, rule) == 0)
                drawn.push_back(rule);
        }
        BarPlot plot{.series = {{m_hasGold ? tr("right") : QString(), {Ink::Soft}, Marker::Square}},
                     .axis = {tr("Test documents"), Axis::Count}};
        if (m_hasGold)
            plot.series.push_back({tr("wrong"), {Ink::Error}, Marker::Square});
        for (const int rule : drawn) {
            const RuleLinks links = linksOf(rule);
            const int tested = sizeOf(links.test.documents);
            const int right = sizeOf(links.right.documents);
            BarPlot::Row row{
                QString("%1. %2 → %3").arg(QString::number(rule + 1), textOf(rule), answerOf(rule)),
                {{0, double(tested), 0, links.test}},
                formatCount(tested)};
            if (m_hasGold && tested > 0) {
                row.segments = {{0, double(right), 0, links.right},
                                {double(right), double(tested), 1, links.wrong}};
                std::erase_if(row.segments, [](const BarPlot::Segment& each) { return each.from == each.to; });
                row.value = tr("%1 of %2 right").arg(formatCount(right), formatCount(tested));
            }
            plot.rows.push_back(std::move(row));
        }
        return {id(m_isTree ? "widest-leaves" : "widest-rules"),
                (m_isTree ? tr("%1: the widest leaves") : tr("%1: the widest rules")).arg(place()),
                tr("Those that decide most training documents, for %1 first, and how they do on the test "
                   "documents.")
                    .arg(shown(m_diagnosis.className())),
                m_diagnosis.footer(), plot};
    }

    Table emptyTable(const QString& kind, const QString& title, const QString& note) const
    {
        Table table{
            id(kind),
            title.arg(place()),
            note + ' ' + tr("In the names of features, · is a space and ¶ a line end."),
            {{tr("No.")},
             {tr("Conditions")},
             {tr("Answer")},
             {tr("Training"), tr("Training documents that get to it")},
             {tr("Of the class"), tr("Those of them that belong to the class")},
             {tr("Share"), tr("Its accuracy on the documents that it was learned from, which flatters it")},
             {tr("Test"), tr("Test documents that get to it")}}};
        if (m_hasGold)
            table.headings.insert(table.headings.end(),
                                  {{tr("Right", "correct"), tr("Those of them that get the right answer")},
                                   {tr("Accuracy"), tr("On its test documents")}});
        return table;
    }

    Table::Row rowOf(int rule, const QString& conditions) const
    {
        const RuleLinks links = linksOf(rule);
        const auto share = [](const Link& part, const Link& whole) {
            return shareCell(ratio(sizeOf(part.documents), sizeOf(whole.documents)), part);
        };
        const bool decides = m_classifier.decides(rule);
        Table::Row row{{phraseCell(rule + 1, QString::number(rule + 1)), textCell(conditions),
                        textCell(decides ? answerOf(rule) : QString()), documentsCell(links.training),
                        decides ? documentsCell(links.ofClass) : missingCell(),
                        decides ? share(links.ofClass, links.training) : missingCell(),
                        documentsCell(links.test)},
                       links.test.documents.empty() ? links.training : links.test};
        if (m_hasGold)
            row.cells.insert(row.cells.end(), {documentsCell(links.right), share(links.right, links.test)});
        return row;
    }

    Table outline() const
    {
        Table table =
            m_isTree
                ? emptyTable("tree", tr("%1: the tree"),
                             tr("A text takes the first line that holds. If that has no answer, it goes on "
                                "among the lines that are set in under it."))
                : emptyTable("rules", tr("%1: the rules"),
                             tr("A text takes the first rule whose conditions all hold."));
        for (int rule = 0; rule < sizeOf(m_coverage.rules); ++rule) {
            QString line;
            for (int above = m_classifier.parentOf(rule); above >= 0; above = m_classifier.parentOf(above))
                line += "|\u00a0\u00a0\u00a0";
            const std::vector<Condition>& conditions = m_classifier.rules()[rule].conditions;
            const QString text = conditionsText(*m_coverage.scorer, m_coverage.features, conditions);
            if (conditions.empty())
                line += rule == 0 ? textOf(rule) : tr("otherwise");
            else if (!m_isTree)
                line += text;
            else
                line += (m_classifier.parentOf(rule) == rule - 1 ? tr("if: %1") : tr("else if: %1")).arg(text);
            table.rows.push_back(rowOf(rule, line));
        }
        return table;
    }

    Table leaves() const
    {
        Table table =
            emptyTable("leaves", tr("%1: the leaves"),
                       tr("Each with the tests on the way to it, the widest first. The numbers are those "
                          "of the tree’s lines."));
        for (const int rule : m_widest)
            table.rows.push_back(rowOf(rule, textOf(rule)));
        return table;
    }

    Table folds() const
    {
        Table table{id("folds"),
                    tr("%1: the model of each fold").arg(taskTitle(m_run.task)),
                    tr("The reader explains a document by the fold that tested it."),
                    {{tr("Fold")}, {m_isTree ? tr("Leaves") : tr("Rules")}, {tr("Test")}}};
        if (m_hasGold)
            table.headings.push_back({tr("Right", "correct"), tr("Those of them that get the right answer")});
        for (int fold = 0; fold < sizeOf(m_run.models); ++fold) {
            const RuleClassifier& own = *rulesOf(m_run.models[fold].scorer(m_job));
            const auto count = std::ranges::count_if(indices(sizeOf(own.rules())),
                                                     [&](int rule) { return own.decides(rule); });
            const QString number = QString::number(fold + 1);
            Link tested = linkTo(m_diagnosis.result(), tr("fold %1").arg(number), testedIn(fold));
            tested.detail = number;
            table.rows.push_back(
                {{phraseCell(fold + 1, number), countCell(count), countCell(sizeOf(tested.documents))},
                 tested});
            if (m_hasGold)
                table.rows.back().cells.push_back(documentsCell(
                    linkTo(m_diagnosis.result(),
                           tr("fold %1").arg(number) + ", " + tr("test documents that it gets right"),
                           without(tested.documents, m_errors))));
        }
        return table;
    }

    const Diagnosis& m_diagnosis;
    const Run& m_run;
    int m_fold;
    const Job& m_job;
    const RuleCoverage& m_coverage;
    const RuleClassifier& m_classifier;
    bool m_isTree;
    bool m_hasGold;
    Selection m_errors;
    std::vector<int> m_widest; ///< The rules that decide, by their training documents.
};

} // namespace

Sheet rulesSheet(const Diagnosis& diagnosis, int fold, const Job& job)
{
    return RulesSheet(diagnosis, fold >= 0 && fold < sizeOf(diagnosis.run().models) ? fold : 0, job).sheet();
}

} // namespace ductus
