#include "core/study/stored_published.h"

#include "core/base/named_blobs.h"

namespace ductus {

void writePublished(const Database& database, const PublishedScores& scores)
{
    for (const PublishedScore& score : scores) {
        const std::vector numbers{score.accuracy, score.macro.precision, score.macro.recall,
                                  score.macro.f1, score.micro.precision, score.micro.recall,
                                  score.micro.f1, score.rounding};
        database.run("INSERT OR REPLACE INTO quoted VALUES (?, ?, ?, ?, ?)",
                     {score.system, score.task, score.place.file, score.place.line, bytesOf(numbers)});
    }
}

PublishedScores loadPublished(const Database& database)
{
    PublishedScores scores;
    database.run("SELECT system, task, file, line, numbers FROM quoted ORDER BY rowid", {},
                 [&](const Record& record) {
                     const std::vector<double> numbers = arrayFrom<double>(record.bytes(4));
                     requireIntact(numbers.size() == 8);
                     scores.push_back({record.text(0),
                                       record.text(1),
                                       {record.text(2), int(record.integer(3))},
                                       numbers[0],
                                       {numbers[1], numbers[2], numbers[3]},
                                       {numbers[4], numbers[5], numbers[6]},
                                       numbers[7]});
                 });
    return scores;
}

} // namespace ductus
