#pragma once

#include <QMap>
#include <QStringList>
#include <QThread>

#include <atomic>
#include <memory>
#include <mutex>

namespace ductus {

/// A web server on 127.0.0.1, on a thread of its own so that a test may block on it.
class LoopbackServer {
public:
    struct Answer {
        enum Ending { Close, Hang, NeverEnd };

        QByteArray bytes; ///< With the status line and the headers.
        Ending ending = Close;
    };

    static Answer answer(const QByteArray& body, int status = 200);
    static Answer redirectTo(const QByteArray& location);

    LoopbackServer();
    ~LoopbackServer();

    /// Of its root, without a final slash.
    QString address() const;
    /// A path that has no answer gets 404.
    void serve(const QString& path, const Answer& answer);
    /// The paths asked for so far.
    QStringList requests() const;

private:
    Answer answerTo(const QString& path);

    mutable std::mutex m_mutex;
    QMap<QString, Answer> m_answers;
    QStringList m_requests;
    std::atomic<bool> m_stopping = false;
    quint16 m_port = 0;
    std::unique_ptr<QThread> m_thread;
};

} // namespace ductus
