#include "tests/support/open_tasks.h"

#include "tests/support/corpora.h"

namespace ductus {

void writeOpenMailbox(const TempFolder& folder)
{
    using Authors = std::vector<std::pair<QByteArray, int>>;
    int serial = 0;
    const auto write = [&](const QByteArray& set, const Authors& authors) {
        const bool isTraining = set.endsWith("Train");
        QByteArray texts;
        QByteArray truth;
        for (const auto& [author, count] : authors) {
            for (int message = 0; message < count; ++message) {
                const QByteArray id = set + "/m" + QByteArray::number(++serial) + ".xml";
                const QByteArray text = "see item " + QByteArray::number(serial * 37) + " thanks " + author;
                texts += panText(id, isTraining ? author : QByteArray(), text);
                truth += panText(id, author);
            }
        }
        folder.write("mail/" + set + ".xml", isTraining ? "<training>\n" + texts + "</training>\n"
                                                        : "<testing>\n" + texts + "</testing>\n");
        if (!isTraining)
            folder.write("mail/GroundTruth" + set + ".xml", "<results>\n" + truth + "</results>\n");
    };
    write("MailTrain", {{"anna", 10}, {"boris", 10}, {"chloe", 10}, {"dmitri", 10}});
    write("MailTest+", {{"anna", 3}, {"boris", 3}, {"chloe", 3}, {"dmitri", 3}, {"xu", 2}, {"yusuf", 2}});
    write("Verify1Train", {{"vera", 10}});
    write("Verify1Test+", {{"vera", 3}, {"xu", 2}, {"yusuf", 2}});
}

} // namespace ductus
