#include <regex>

#include <gmock/gmock.h>

#include "service/catalog.hpp"
#include "service/examples.hpp"
#include "support/command.hpp"
#include "text/particle.hpp"
#include "text/strings.hpp"

namespace carom::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string headline_with(const std::string& environment, const std::string& flags = "") {
  return run_in_shell("env -u LC_ALL -u LC_MESSAGES -u LANG " + environment + R"( "$0" )" + flags +
                      " solve --example assist --hint 1")
      .out;
}

TEST(Korean, IsChosenByTheFlagOrTheLocale) {
  EXPECT_THAT(headline_with("LANG=ko_KR.UTF-8"), HasSubstr("7수"));
  EXPECT_THAT(headline_with("LANG=C LC_MESSAGES=ko_KR"), HasSubstr("7수"));
  EXPECT_THAT(headline_with("LANG=C", "--lang=ko"), HasSubstr("7수"));
  EXPECT_THAT(headline_with("LANG=ko_KR.UTF-8", "--lang en"), HasSubstr("7 moves"));
  EXPECT_THAT(headline_with("LANG=ko_KR.UTF-8 LC_ALL=C"), HasSubstr("7 moves"));
  EXPECT_THAT(headline_with("LANG=ko_KR.EUC-KR"), HasSubstr("7 moves"));
  EXPECT_THAT(headline_with("LANG=kok_IN.UTF-8"), HasSubstr("7 moves"));
  EXPECT_THAT(run_carom({"list", "--lang", "fr"}).err, HasSubstr("expected en or ko, found 'fr'"));
  EXPECT_EQ(run_carom({"list", "--lang"}).code, 2);
}

TEST(Korean, CoversHelpErrorsAndMistakes) {
  EXPECT_THAT(run_carom({"judge", "--help", "--lang", "ko"}).out, HasSubstr("샌드박스가 아닙니다"));
  EXPECT_THAT(run_carom({"solve", "trucks", "--lang", "ko"}, "1 x").err,
              StartsWith("carom: 오류: 표준 입력, 1줄 3열: 필요한 것: 다리의 길이"));
  const char* const sorts = R"sh(read n w l; "$0" solve trucks --format contest <<<"$n $w $l
    $(tr ' ' '\n' | sort -n | xargs)")sh";
  const ProcessResult judged = run_carom(
      {"judge", "trucks", "--lang", "ko", "--no-save", "--", "bash", "-c", sorts, CAROM_BINARY});
  EXPECT_THAT(judged.out, HasSubstr("트럭을 무게순으로 정렬합니다"));
}

TEST(Korean, LeavesNoEnglishWordInAnExample) {
  const std::regex english(" [a-z]{3,}[ ,.:\n]");
  for (const KindPtr& kind : all_kinds()) {
    for (const Example& example : examples_of(kind->info().name)) {
      for (const char* command : {"solve", "show"}) {
        std::string text =
            run_carom({command, "--example", std::string(example.name), "--lang", "ko"}).out;
        ASSERT_THAT(text, StartsWith(std::string(example.puzzle)));
        text = text.substr(0, text.find("수순: ")).substr(text.find(':'));
        std::smatch found;
        EXPECT_FALSE(std::regex_search(text, found, english) &&
                     found.str().find("ooo") == std::string::npos)
            << example.name << ':' << found.str();
      }
    }
  }
}

TEST(Korean, ChangesNothingThatProgramsRead) {
  for (const std::string command :
       {"generate tilt --count 40", "verify --example blue-brake --moves U --format json",
        "solve trucks --format json", "census --board triangle15 --format csv"}) {
    const std::string english = run_in_shell(R"("$0" --lang en )" + command).out;
    EXPECT_NE(english, "");
    EXPECT_EQ(run_in_shell(R"("$0" --lang ko )" + command).out, english);
  }
}

TEST(Korean, ColumnsLineUp) {
  EXPECT_EQ(table_text({{"뱀", "1"}, {"abc", "2"}}), "뱀   1\nabc  2\n");
  EXPECT_EQ(padded_left("합계", 6), "  합계");
  EXPECT_EQ(first_columns("a가나", 4), "a가");
  EXPECT_THAT(wrap({"가나", "다"}, " ", 6), testing::ElementsAre("가나", "다"));
  EXPECT_THAT(run_carom({"solve", "--lang", "ko"}, R"({"id":"뱀","puzzle":7})").err,
              HasSubstr("\n  " + std::string(20, ' ') + "^\n"));
}

TEST(Korean, AParticleFollowsTheLastSound) {
  EXPECT_EQ(particle_after("빨강", "이"), "이");
  EXPECT_EQ(particle_after("보라", "이"), "가");
  EXPECT_EQ(particle_after("r3c6", "으로"), "으로");
  EXPECT_EQ(particle_after("r3c7", "으로"), "로");
  EXPECT_EQ(particle_after("'9'", "은"), "는");
  EXPECT_EQ(particle_after("트럭 1(무게 4)", "을"), "을");
  EXPECT_EQ(particle_after("a.txt", "을"), "을(를)");
  EXPECT_EQ(particle_after("", "과"), "과(와)");
}

}  // namespace
}  // namespace carom::test
