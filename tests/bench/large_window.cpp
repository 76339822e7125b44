#include "tests/bench/large_window.h"

#include "tests/bench/timing.h"
#include "tests/bench/watched_window.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QTableView>

namespace ductus {
namespace {

using Gesture = std::function<void()>;

QString stallNote(double milliseconds)
{
    return QString("longest stall %1 ms").arg(milliseconds);
}

Timing timedAction(WatchedWindow& window, const Gesture& prepare, const Gesture& act)
{
    double stall = 0;
    Timing timing = median([&] {
        prepare();
        window.settle();
        window.takeLongestStall();
        const Timing trial = timed(act);
        window.settle();
        stall = std::max(stall, window.takeLongestStall());
        return trial;
    });
    timing.note = stallNote(stall);
    return timing;
}

Timing longestWaitToCancel(WatchedWindow& window, const Gesture& start)
{
    Jobs& jobs = window.workspace().jobs();
    window.settle();
    window.takeLongestStall();
    double longest = 0;
    for (int delay = 100, tries = 0;; delay = delay * 5 / 2, ++tries) {
        const Timing whole = timed([&] {
            start();
            const QDeadlineTimer due(delay);
            window.waitUntil([&] { return due.hasExpired() || jobs.isIdle(); });
        });
        if (jobs.isIdle()) {
            window.settle();
            return {longest, QString("%1 tries, job %2 s, %3")
                                 .arg(tries)
                                 .arg(whole.milliseconds / 1000, 0, 'f', 1)
                                 .arg(stallNote(window.takeLongestStall()))};
        }
        const Timing wait = timed([&] {
            window.waitUntil([&] {
                jobs.cancelAll();
                return jobs.isIdle();
            });
        });
        longest = std::max(longest, wait.milliseconds);
    }
}

/// Opens `path` unless it is open.
void ensureOpen(WatchedWindow& window, const QString& path, QString& open)
{
    if (std::exchange(open, path) != path)
        window.workspace().open(path);
    window.settle();
}

} // namespace

int measureBrowsing(const PathWhenNeeded& study, const QString& filter)
{
    WatchedWindow window;
    QString open;
    const auto documents = [&] {
        ensureOpen(window, study(), open);
        window.goTo("Documents");
        window.sortBy("documents", {});
        window.enter("Filter", {});
    };
    const auto words = [&](const QString& kind, const QString& pattern) -> Gesture {
        return [&, kind, pattern] {
            ensureOpen(window, study(), open);
            window.goTo("Words");
            window.enter("Search", {});
            window.chooseItem("Kind of pattern", kind);
            window.enter("Search", pattern);
        };
    };
    Measurements all;
    const auto add = [&](const QString& name, const Gesture& prepare, const Gesture& act) {
        all.emplace_back("window: " + name, [&, prepare, act] {
            return timedAction(window, prepare, [&] {
                act();
                window.settle();
            });
        });
    };
    add(
        "reopen until indexed", [&] { study(); }, [&] { window.workspace().open(open = study()); });
    for (const QString text : {"set:test words<100", "date:2001-03*", "the", "\"of the\""})
        add("filter " + text, documents, [&, text] { window.enter("Filter", text); });
    for (const QString heading : {"id", "author", "subject", "words", "text"})
        add("sort by " + heading, documents, [&, heading] { window.sortBy("documents", heading); });
    add(
        "filter and read",
        [&] {
            documents();
            window.enter("Filter", "thanks");
        },
        [&] { emit window.table("documents")->clicked({}); });
    add("overview", documents, [&] {
        window.goTo("Overview");
        window.workspace().focus().choose({}, {});
    });
    add("scroll documents", documents, [&] { window.scroll("documents"); });
    add("select all documents", documents, [&] { window.table("documents")->selectAll(); });
    for (const QString text : {"the", "thanks", "plonwa", "plon*", "of the"})
        add("search " + text, words("Words", {}), [&, text] { window.enter("Search", text); });
    add("scroll lines", words("Words", "the"), [&] { window.scroll("concordance"); });
    all.emplace_back("window: regex, first lines", [&] {
        return timedAction(window, words("Regex", {}), [&] {
            window.enter("Search", R"(\d{3}-\d{3}-\d{4})");
            window.waitUntil([&] { return window.table("concordance") != nullptr; });
        });
    });
    for (const QString text : {"thanks", "the"})
        add("sort the lines of " + text, words("Words", text), [&] { window.sortBy("concordance", "Right"); });
    return printMeasurements(all, filter);
}

int measureCancelling(const CancellingFiles& files, const QString& filter)
{
    WatchedWindow window;
    Workspace& workspace = window.workspace();
    QString open;
    Measurements all;
    const auto add = [&](const QString& name, const Gesture& prepare, const Gesture& start) {
        all.emplace_back("cancel: " + name, [&, prepare, start] {
            prepare();
            return longestWaitToCancel(window, start);
        });
    };
    const auto large = [&] {
        ensureOpen(window, QFile::exists(files.scratch) ? files.scratch : files.table(), open);
    };
    const auto words = [&](const QString& tab, const QString& kind) -> Gesture {
        return [&, tab, kind] {
            large();
            window.goTo("Words");
            window.chooseTab("Concordance");
            window.enter("Search", {});
            window.chooseItem("Kind of pattern", kind);
            window.chooseTab(tab);
        };
    };
    // A page that was cancelled starts again when the choice of system changes.
    const auto page = [&](const QString& title) -> Gesture {
        return [&, title] {
            window.goTo(title);
            workspace.focus().choose(workspace.focus().system(), workspace.focus().task());
        };
    };
    add(
        "import", [] {}, [&] { workspace.open(open = files.table()); });
    add("save", large, [&] { workspace.storage().saveAs(open = files.scratch); });
    add("regex", words("Concordance", "Regex"), [&] { window.enter("Search", R"(\w+ing\b)"); });
    add("collocates", words("Collocates", "Words"), [&] { window.enter("Search", "the"); });
    add("frequency", words("Frequency", "Words"), page("Words"));
    add("profile", words("Profile", "Words"), page("Words"));
    add("audit", large, page("Audit"));
    const auto smaller = [&] {
        window.goTo("Overview");
        QFile::remove(files.scratch);
        QFile::copy(files.studyToTrainOn(), files.scratch);
        workspace.open(files.scratch);
    };
    const auto train = [&] { workspace.runActions().train(builtInRecipe("ngram-svm")); };
    add("training on 100,000", smaller, train);
    const auto trained = [&] {
        if (workspace.study().runs.empty()) {
            smaller();
            window.settle();
            train();
        }
    };
    for (const QString title : {"Runs", "Confusion", "Classes", "Compare", "Diagnose", "Ranking"})
        add("page " + title, trained, page(title));
    return printMeasurements(all, filter);
}

} // namespace ductus
