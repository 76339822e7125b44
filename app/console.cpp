#include "app/console.h"

#include "app/flag_advice.h"
#include "core/report/blocks/json.h"
#include "core/report/blocks/table_writers.h"

#include <QJsonDocument>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace ductus {
namespace {
constexpr const char* clearLine = "\r\033[K";
} // namespace

Console::Console(bool json, int threads)
    : m_wantsJson(json),
      m_job(threads, isatty(fileno(stderr)) != 0 ? Job::Progress(std::bind_front(&Console::showProgress, this))
                                                 : Job::Progress())
{
}

void Console::showProgress(const QString& stage, int done, int total)
{
    const std::scoped_lock lock(m_mutex);
    const QString line =
        total > 0 ? tr("%1: %2 of %3").arg(stage, formatCount(done), formatCount(total)) : stage;
    std::fputs(qUtf8Printable(clearLine + line), stderr);
    m_progressShown = true;
}

void Console::write(std::FILE* stream, const QString& text)
{
    const std::scoped_lock lock(m_mutex);
    if (std::exchange(m_progressShown, false))
        std::fputs(clearLine, stderr);
    std::fputs(qUtf8Printable(text), stream);
    std::fflush(stream);
}

void Console::say(const QString& paragraph)
{
    if (!m_wantsJson)
        write(stdout, printable(paragraph) + "\n\n");
}

void Console::print(const Table& table, int maxRows)
{
    if (m_wantsJson)
        return;
    const int leftOut = sizeOf(table.rows) - maxRows;
    const QString note =
        leftOut > 0
            ? tr("%1 not shown.").arg(counted(leftOut, "%n more row is", "%n more rows are")) + ' ' + table.note
            : table.note;
    write(stdout,
          alignedText({table.id, table.title, note.trimmed(), table.headings, firstOf(table.rows, maxRows)}) +
              '\n');
}

void Console::print(const Sheet& sheet, int maxRows)
{
    say(sheet.summary());
    for (const Link& caution : sheet.cautions)
        say(tr("Caution: %1").arg(caution.caption));
    for (const Block& block : sheet.blocks) {
        if (const auto* table = std::get_if<Table>(&block))
            print(*table, maxRows);
        else if (const auto* remark = std::get_if<Remark>(&block))
            say(remark->text);
    }
}

void Console::addJson(const QJsonObject& keys)
{
    for (auto key = keys.begin(); key != keys.end(); ++key)
        m_json.insert(key.key(), key.value());
}

void Console::warn(const std::vector<Warning>& warnings)
{
    for (const Warning& given : warnings) {
        const Warning& warning = m_warnings.emplace_back(withFlagAdvice(given));
        if (!m_wantsJson)
            write(stderr, tr("warning: %1").arg(printable(located(warning.place, warning.message))) + '\n');
    }
}

void Console::note(const QString& text)
{
    if (!m_wantsJson && !m_omitsNotes)
        write(stderr, printable(text) + '\n');
}

void Console::fail(const Error& given)
{
    const Error error = withFlagAdvice(given);
    m_failed = true;
    m_json["error"] = jsonError(error);
    write(stderr, tr("error: %1").arg(printable(error.message())) + '\n');
}

int Console::finish()
{
    m_json["warnings"] = jsonWarnings(m_warnings);
    write(stdout, m_wantsJson ? QString::fromUtf8(QJsonDocument(m_json).toJson()) : QString());
    if (std::ferror(stdout) != 0)
        fail(Error(tr("The output could not be written.")));
    return m_failed ? 1 : 0;
}

} // namespace ductus
