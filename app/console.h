#pragma once

#include "core/report/blocks/sheet.h"

#include <QJsonObject>

#include <mutex>

namespace ductus {

/// A subcommand's output: text or one JSON object on standard output; warnings, errors and progress on
/// standard error.
class Console {
public:
    Console(bool json, int threads);

    bool wantsJson() const { return m_wantsJson; }
    /// Shows its progress if standard error is a terminal.
    const Job& job() const { return m_job; }

    // These print nothing when JSON is wanted.
    void say(const QString& paragraph);
    void print(const Table& table, int maxRows = std::numeric_limits<int>::max());
    /// The headline, tables and remarks.
    void print(const Sheet& sheet, int maxRows = std::numeric_limits<int>::max());

    void addJson(const QJsonObject& keys);
    void warn(const std::vector<Warning>& warnings);
    /// On standard error, so that it stays out of what is piped.
    void note(const QString& text);
    /// For a subcommand whose own output says the same.
    void omitNotes() { m_omitsNotes = true; }
    void fail(const Error& given);

    /// Writes the JSON, and returns the exit status.
    int finish();

private:
    void showProgress(const QString& stage, int done, int total);
    void write(std::FILE* stream, const QString& text);

    bool m_wantsJson;
    bool m_omitsNotes = false;
    bool m_failed = false;
    bool m_progressShown = false;
    std::mutex m_mutex;
    QJsonObject m_json;
    std::vector<Warning> m_warnings;
    Job m_job;
};

} // namespace ductus
