#include "delivery/mailer.hpp"

#include <gmock/gmock.h>

#include "base/bytes.hpp"
#include "base/json.hpp"
#include "base/random.hpp"
#include "delivery/smtp_relay.hpp"
#include "http/event_loop.hpp"
#include "support/authority.hpp"
#include "support/loopback.hpp"
#include "support/manual_clock.hpp"

namespace sudte::delivery {
namespace {

using testing::HasSubstr;

constexpr const char* kSender = "Facturas <dte@example.com>";

Mail mail_to(std::string recipient = "cliente@example.com") {
  return {.id = "doc_1",
          .to = std::move(recipient),
          .subject = "Su factura",
          .text = "Gracias.",
          .date = test::at("2026-12-25T10:15:30-06:00")};
}

class MailerTest : public testing::Test {
 protected:
  void serve(const std::string& mode, const std::string& credentials = "") {
    const std::string script = SUDTE_SOURCE_DIR "/tests/delivery/smtp_server.py";
    server.emplace(std::vector<std::string>{test::kPython, script, mode, authority.issue()});
    settings.url = concat(mode == "smtps" ? "smtps://" : "smtp://", credentials, "127.0.0.1:", server->read_line());
    settings.ca_file = mode == "plain" ? "" : authority.file();
  }

  Result<void, MailFailure> send(const Mail& mail) {
    const auto mailer = SmtpMailer::create(loop, settings).value();
    return http::run_until_done(loop, mailer->send(mail));
  }

  Json deliver(const Mail& mail) {
    const auto sent = send(mail);
    if (!sent) ADD_FAILURE() << sent.error().cause;
    return sent ? received() : Json();
  }

  Json received() { return Json::parse(server->read_line()).value(); }

  static Task<> count_if_sent(Mailer& mailer, Mail mail, int& count) {
    const auto sent = co_await mailer.send(std::move(mail));
    if (sent) ++count;
  }

  test::Authority authority;
  std::optional<test::ChildProcess> server;
  SmtpSettings settings{.from = kSender};
  http::EventLoop loop{1};
};

TEST_F(MailerTest, DeliversTextAndFilesIntact) {
  serve("plain");
  Mail mail = mail_to();
  mail.sender_name = "Panadería \"El Ñandú\", S.A. de C.V., sucursal Usulután";
  mail.reply_to = "ventas@example.com";
  mail.subject = "Factura electrónica de áéíóúáéíóúáéíóúáéíóúáéíóúáéíóú €11.30";
  mail.text = "Estimada señora:\n.\n" + std::string(2000, 'a');
  mail.attachments = {{"A.json", "application/json", R"({"a":"ñ"})"},
                      {"A.pdf", "application/pdf", SeededRandom(1).bytes(300'000)}};
  const Json seen = deliver(mail);
  EXPECT_EQ(seen["headers"]["From"].text(), mail.sender_name + " <dte@example.com>");
  EXPECT_EQ(seen["headers"]["Reply-To"].text(), mail.reply_to);
  EXPECT_EQ(seen["headers"]["Subject"].text(), mail.subject);
  EXPECT_EQ(seen["headers"]["Date"].text(), "Fri, 25 Dec 2026 16:15:30 +0000");
  EXPECT_EQ(seen["text"].text(), "Estimada señora:\r\n.\r\n" + std::string(2000, 'a'));
  Json files;
  for (const Attachment& file : mail.attachments) {
    files.push_back(Json::Array{file.name, file.content_type, hex(sha256(file.content))});
  }
  EXPECT_EQ(seen["files"].dump(), files.dump());
}

TEST_F(MailerTest, ALineBreakStaysText) {
  serve("plain");
  Mail mail = mail_to();
  mail.sender_name = mail.subject = mail.reply_to = "Ana\r\nBcc: otro@example.com";
  mail.attachments = {{"a\r\n\r\nb.pdf", "application/pdf", "pdf"}};
  const Json seen = deliver(mail);
  EXPECT_EQ(seen["recipients"].dump(), R"(["cliente@example.com"])");
  EXPECT_EQ(seen["headers"]["Subject"].text(), "Ana  Bcc: otro@example.com");
  EXPECT_EQ(seen["headers"]["From"].text(), "\"Ana  Bcc: otro@example.com\" <dte@example.com>");
  EXPECT_TRUE(seen["headers"]["Bcc"].is_null() && seen["headers"]["Reply-To"].is_null());
  EXPECT_THAT(seen["files"].dump(), HasSubstr(hex(sha256("pdf"))));
}

TEST_F(MailerTest, ARepeatHasTheSameMessageId) {
  serve("plain");
  Mail mail = mail_to();
  const std::string first = deliver(mail)["headers"]["Message-ID"].text();
  EXPECT_EQ(deliver(mail)["headers"]["Message-ID"].text(), first);
  mail.id = "doc_2";
  EXPECT_NE(deliver(mail)["headers"]["Message-ID"].text(), first);
}

TEST_F(MailerTest, LogsInOverEitherKindOfTls) {
  for (const char* mode : {"starttls", "smtps"}) {
    serve(mode, "caja@example.com:p@ss:/#1@");
    const Json seen = deliver(mail_to());
    EXPECT_TRUE(seen["tls"].is_true() && seen["logged_in"].is_true()) << mode;
  }
}

TEST_F(MailerTest, SendsNothingWithoutTrustedTls) {
  const test::Authority other;
  for (const auto& [mode, cause] :
       {std::pair("starttls", "certificate"), {"smtps", "certificate"}, {"plain", "STARTTLS"}}) {
    serve(mode);
    settings.ca_file = other.file();
    const MailFailure refused = send(mail_to()).error();
    EXPECT_THAT(refused.cause, HasSubstr(cause));
    EXPECT_FALSE(refused.permanent);
  }
}

TEST_F(MailerTest, GivesUpOnlyOnTheRecipientOrTheMessage) {
  serve("plain");
  for (const auto& [recipient, cause, permanent] : {std::tuple("unknown@example.com", "No such user", true),
                                                    {"small@example.com", "too big", true},
                                                    {"a@example.com\r\nDATA", "not an e-mail address", true},
                                                    {"busy@example.com", "Try later", false},
                                                    {"relay@example.com", "Relay access denied", false}}) {
    const MailFailure refused = send(mail_to(recipient)).error();
    EXPECT_THAT(refused.cause, HasSubstr(cause));
    EXPECT_EQ(refused.permanent, permanent) << recipient;
  }
  settings.from = "stranger@example.com";
  EXPECT_FALSE(send(mail_to()).error().permanent);
}

TEST_F(MailerTest, AWrongPasswordCanBeMendedAndIsNotRepeated) {
  serve("starttls", "caja:secreta@");
  const MailFailure refused = send(mail_to()).error();
  EXPECT_THAT(refused.cause, testing::AllOf(HasSubstr("535"), testing::Not(HasSubstr("secreta"))));
  EXPECT_FALSE(refused.permanent);
}

TEST_F(MailerTest, SendsMoreMessagesThanItHasThreads) {
  serve("starttls");
  const auto mailer = SmtpMailer::create(loop, settings).value();
  int sent = 0;
  TaskGroup tasks;
  for (int message = 0; message < 12; ++message) {
    tasks.spawn(count_if_sent(*mailer, mail_to(message % 3 == 0 ? "small@example.com" : "a@example.com"), sent));
  }
  while (tasks.size() > 0) http::run_until_done(loop, sleep_for(loop, Duration(1)));
  EXPECT_EQ(sent, 8);
}

TEST_F(MailerTest, ASilentServerHoldsNeitherAMessageNorTheShutdown) {
  const test::LoopbackSocket silent;
  silent.listen_in_silence();
  settings.url = "smtp://" + silent.address();
  settings.timeout = Duration(50);
  EXPECT_FALSE(send(mail_to()).error().permanent);

  settings.timeout = std::chrono::hours(1);
  auto mailer = SmtpMailer::create(loop, settings).value();
  int sent = 0;
  TaskGroup tasks;
  tasks.spawn(count_if_sent(*mailer, mail_to(), sent));
  http::run_until_done(loop, sleep_for(loop, Duration(20)));
  mailer.reset();
  http::run_until_done(loop, sleep_for(loop, Duration(1)));
  EXPECT_EQ(tasks.size(), 1U);
}

TEST(SmtpRelay, RequiresTlsOfARemoteHostAndTakesEscapedCredentials) {
  const SmtpRelay relay = SmtpRelay::from({" smtp://a%40b:c%20d@mail.example.com:587\n", kSender}).value();
  EXPECT_TRUE(relay.requires_tls);
  EXPECT_EQ(relay.url, "smtp://mail.example.com:587");
  EXPECT_EQ(relay.user, "a@b");
  EXPECT_EQ(relay.password, "c d");
  EXPECT_EQ(relay.sender.name, "Facturas");
}

TEST(SmtpRelay, NamesTheSettingThatIsWrong) {
  for (const char* url : {"", "example.com:587", "https://example.com", "smtp://caja:secreta@"}) {
    EXPECT_THAT(SmtpRelay::from({url, kSender}).error().message, HasSubstr("SMTP URL"));
  }
  EXPECT_THAT(SmtpRelay::from({"smtp://example.com", "Facturas"}).error().message, HasSubstr("sender"));
  EXPECT_THAT(SmtpRelay::from({"smtp://example.com", kSender, "no.pem"}).error().message, HasSubstr("no.pem"));
}

TEST(MailAddress, IsOneBareAddress) {
  EXPECT_TRUE(is_mail_address("ana.o'neil+dte@mail.example.com"));
  for (const char* text : {"", "ana", "@example.com", "ana@", "a..b@example.com", "a b@example.com",
                           "a@example.com,b@example.com", "<a@example.com>"}) {
    EXPECT_FALSE(is_mail_address(text)) << text;
  }
}

}  // namespace
}  // namespace sudte::delivery
