#include "core/paper/exhibits.h"

#include "core/paper/added_systems.h"
#include "core/paper/snapshots.h"
#include "core/paper/stored_block.h"

#include <QRegularExpression>

namespace ductus {
namespace {

QString asSentences(QStringList sentences)
{
    sentences.removeAll(QString());
    std::ranges::transform(sentences, sentences.begin(), withFullStop);
    return sentences.join(' ');
}

/// For a table that has no legend of its own: what its headings' tooltips say, as one sentence.
QString legendFromHelp(const Table& table)
{
    QStringList meanings;
    QStringList explained;
    for (const Table::Heading& heading : table.headings) {
        if (heading.help.isEmpty() || explained.contains(heading.help))
            continue;
        explained.append(heading.help);
        QString help = heading.help;
        const QString word = help.section(' ', 0, 0);
        const bool isName =
            word.sliced(1) != word.sliced(1).toLower() || word.contains(u'’') || word == u"Wilson";
        help[0] = isName ? help[0] : help[0].toLower();
        meanings.append(heading.name + " (" + help + ')');
    }
    return meanings.isEmpty() ? QString() : tr("The columns give %1.").arg(listed(meanings, INT_MAX));
}

void wordTable(Exhibit& exhibit, Table& table, const Corpus& corpus, const Runs& behind)
{
    const QStringList systems = systemsOf(behind);
    const QString system = systems.size() == 1 ? systems[0] : QString();
    // Away from its page, a table would name no system.
    exhibit.title = table.title;
    if (!system.isEmpty() && !exhibit.pin.isNumber() && !table.title.contains(shownSystem(system)))
        exhibit.title += " · " + shownSystem(system);
    exhibit.source = provenance(corpus, system).remove(corpus.shownNotice()).trimmed();
    exhibit.note = asSentences({table.note, table.legend.isEmpty() ? legendFromHelp(table) : table.legend});
    table.note = asSentences({exhibit.pin.note.value_or(exhibit.note), exhibit.pin.footer});
}

/// Only the corpus's notice, the cautions and the author's own words stay inside.
void wordFigure(Exhibit& exhibit, Figure& figure, const Corpus& corpus)
{
    const Pin& pin = exhibit.pin;
    const QString method = std::exchange(figure.subtitle, {});
    exhibit.title = std::exchange(figure.title, {});
    exhibit.source = figure.footer.remove(corpus.shownNotice()).trimmed();
    exhibit.note = asSentences({pin.hasNoteInside ? QString() : method, exhibit.source});
    figure.subtitle = QString(pin.subtitle + ' ' + (pin.hasNoteInside ? method : QString())).trimmed();
    figure.footer = QString(pin.footer + ' ' + corpus.shownNotice()).trimmed();
}

QString shownKey(const QString& key, const DisplayNames& names)
{
    QStringList parts = key.split(keySeparator);
    for (QString& part : parts) {
        for (const Arrangement* kind : {&names.systems, &names.tasks, &names.genres, &names.classes}) {
            if (kind->names.contains(part)) {
                part = kind->nameOf(part);
                break;
            }
        }
    }
    return parts.join(keySeparator);
}

/// So that no reader takes it for the study's numbers until its author has looked at it.
void markAsStale(Exhibit& exhibit)
{
    const LanguageScope scope(languageOf(exhibit.block));
    Sheet sheet{.blocks = {std::move(exhibit.block)}};
    addCaution(sheet, {tr("These are earlier numbers, which the study no longer gives.")});
    exhibit.block = std::move(sheet.blocks[0]);
    if (exhibit.pin.isNumber()) {
        Cell& cell = std::get<Table>(exhibit.block).rows[0].cells[0];
        cell.text = cell.inEnglish = cell.portableText() + " [" + tr("stale") + ']';
    }
}

Exhibit answeredExhibit(const Answers& answers, Pin pin, const DisplayNames& names, Language language,
                        const Job& job)
{
    const Study& study = answers.study();
    Runs all = study.olderRuns;
    all.insert(all.end(), study.runs.begin(), study.runs.end());
    Snapshot snapshot = snapshotOf(study.annotations, pin.key, all);

    std::optional<PinnedBlocks> answer;
    QString whyNot;
    try {
        if (pin.question.isSet())
            answer = answerTo(answers, pin, names, std::array{language}, job);
    } catch (const Error& error) {
        whyNot = error.cause();
    }
    std::vector<NumberChange> changes;
    if (const Block& before = snapshot.blocks.plain; answer && languageOf(before) == Language::English) {
        // A snapshot of format 1 has no unrounded numbers to print in another way.
        BlockEdits edits = pin.edits;
        edits.numbers = {};
        changes = changesBetween(edited(before, before, edits), edited(answer->plain, answer->plain, edits));
    }

    for (NumberChange& change : changes)
        change.key = shownKey(change.key, names);

    pin.isFrozen = pin.isFrozen || (!answer && pin.isOfFormat1);
    const bool follows = answer && pin.isLive();
    Exhibit exhibit =
        exhibitOf(study, pin, follows ? std::move(*answer) : std::move(snapshot.blocks), language);
    if (!follows)
        exhibit.runs = snapshot.runs;
    exhibit.changes = std::move(changes);
    exhibit.whyNoAnswer = whyNot;
    if (pin.isLive() && !answer)
        markAsStale(exhibit);
    return exhibit;
}

Exhibit joinedExhibit(const Corpus& corpus, const Pin& pin, std::vector<Exhibit> panels, Language language)
{
    const LanguageScope scope(language);
    JoinedPlot plot{.across = std::max(1, pin.across)};
    QStringList notes;
    QStringList sources;
    QStringList cautions;
    Exhibit exhibit{.pin = pin, .title = tr("Results on %1").arg(corpus.name)};
    for (Exhibit& panel : panels) {
        panel.isPanel = true;
        const QString letter = panelLetter(sizeOf(plot.panels));
        Figure& figure = plot.panels.emplace_back(std::get<Figure>(panel.block));
        figure.title = letter + ' ' + (panel.pin.isLatex ? panel.title : panel.caption);
        figure.footer = panel.pin.footer;
        cautions += sentencesOfCaution(std::exchange(figure.caution, {}));
        sources.append(panel.source);
        if (const QString note = panel.pin.note.value_or(panel.note).remove(panel.source).trimmed();
            !note.isEmpty())
            notes.append(letter + ' ' + note);
        for (const auto& run : panel.runs) {
            if (!exhibit.runs.contains(run))
                exhibit.runs.append(run);
        }
    }
    cautions.removeDuplicates();
    // Where the panels differ in their source, each says its own.
    if (QStringList(sources).removeDuplicates() < sources.size() - 1) {
        for (int panel = 0; panel < sources.size(); ++panel)
            sources[panel].prepend(panelLetter(panel) + ' ');
    }
    sources.removeDuplicates();
    exhibit.source = sources.join(' ');
    exhibit.note = asSentences(notes + sources);
    exhibit.caption = pin.caption.isEmpty() ? exhibit.title : pin.caption;
    exhibit.block = Figure{.id = pin.name,
                           .subtitle = pin.subtitle,
                           .footer = QString(pin.footer + ' ' + corpus.shownNotice()).trimmed(),
                           .plot = std::move(plot),
                           .caution = cautions.join(' ').simplified()};
    exhibit.panels = std::move(panels);
    return exhibit;
}

} // namespace

QString panelLetter(int panel)
{
    constexpr int letters = 26;
    return '(' + QString(panel / letters + 1, QChar('a' + panel % letters)) + ')';
}

QString withFullStop(const QString& text)
{
    return text.isEmpty() || QStringView(u".!?").contains(text.back()) ? text : QString(text + '.');
}

Exhibit exhibitOf(const Study& study, const Pin& pin, PinnedBlocks blocks, Language language)
{
    Exhibit exhibit{pin, edited(blocks.in(language), blocks.plain, pin.edits)};
    const LanguageScope scope(languageOf(exhibit.block));
    Runs behind = runsBehind(blocks.plain, study.runs);
    exhibit.runs = runsJson(behind);
    // The links of a snapshot hold their runs.
    forEachLink(blocks.plain, [&](const Link& link) {
        if (link.run && !link.system.isEmpty())
            behind.push_back(link.run);
    });
    if (auto* table = std::get_if<Table>(&exhibit.block))
        wordTable(exhibit, *table, *study.corpus, behind);
    else
        wordFigure(exhibit, std::get<Figure>(exhibit.block), *study.corpus);
    exhibit.caption = pin.caption.isEmpty() ? exhibit.title : pin.caption;
    exhibit.unedited = std::move(blocks);
    return exhibit;
}

std::vector<Exhibit> pinnedExhibits(const Answers& answers, Language language, const Job& job)
{
    const Study& study = answers.study();
    const DisplayNames names = displayNamesOf(study.annotations);
    const DisplayScope scope(names);
    const std::vector<Pin> pins = pinsOf(study.annotations);
    const auto exhibitOfKey = [&](const QString& key) {
        job.throwIfCancelled();
        return answeredExhibit(answers, *std::ranges::find(pins, key, &Pin::key), names, language, job);
    };

    std::vector<Exhibit> exhibits;
    for (const Pin& pin : pins) {
        std::vector<Exhibit> panels;
        std::ranges::transform(pin.panels, std::back_inserter(panels), exhibitOfKey);
        if (pin.isJoined())
            exhibits.push_back(joinedExhibit(*study.corpus, pin, std::move(panels), language));
        else if (std::ranges::none_of(pins, [&](const Pin& other) { return other.panels.contains(pin.key); }))
            exhibits.push_back(exhibitOfKey(pin.key));
    }
    static const QRegularExpression macro(R"(\\(num[A-Z][A-Za-z]*))");
    for (Exhibit& exhibit : exhibits) {
        for (const auto& used : macro.globalMatch(exhibit.pin.isLatex ? exhibit.pin.caption : QString())) {
            if (std::ranges::count(pins, used.captured(1), &Pin::name) == 0)
                exhibit.unknownMacro = used.captured();
        }
    }
    return exhibits;
}

QString statusOf(const Exhibit& exhibit)
{
    const Pin& pin = exhibit.pin;
    QStringList changes;
    QStringList rows;
    for (const NumberChange& change : exhibit.changes) {
        // Among many, one change for each row tells more.
        const QString row = change.key.section(keySeparator, 0, -2);
        if (changes.size() < 3 && (exhibit.changes.size() <= 3 || row.isEmpty() || !rows.contains(row)))
            changes.append(change.description());
        if (changes.size() < 3)
            rows.append(row);
    }
    if (sizeOf(exhibit.changes) > changes.size())
        changes.append(tr("and %1 more").arg(formatCount(sizeOf(exhibit.changes) - changes.size())));
    const QString list = changes.join("; ");

    if (!exhibit.unknownMacro.isEmpty())
        return tr("Its caption uses %1, which is not pinned, so LaTeX will stop there.")
            .arg(exhibit.unknownMacro);
    if (!exhibit.isPinned() || pin.isJoined())
        return {};
    if (!pin.question.isSet())
        return tr(
            "Frozen, since the study cannot make it again. It keeps the numbers that it was pinned with.");
    if (!exhibit.whyNoAnswer.isEmpty())
        return (pin.isFrozen ? tr("Frozen. %1")
                             : tr("It cannot follow the study, and keeps earlier numbers. %1 Freeze it to "
                                  "print them without a mark."))
            .arg(exhibit.whyNoAnswer);
    if (pin.isFrozen)
        return list.isEmpty() ? QString() : tr("Frozen, and the study now differs: %1.").arg(list);
    if (list.isEmpty())
        return {};
    const bool hasOwnWords =
        !pin.caption.isEmpty() || pin.note || !pin.subtitle.isEmpty() || !pin.footer.isEmpty();
    return (hasOwnWords ? tr("Updated: %1. Check that your own words still hold.") : tr("Updated: %1."))
        .arg(list);
}

} // namespace ductus
