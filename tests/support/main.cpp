#define BOOST_TEST_MODULE maze_judge_kit
#include <boost/test/unit_test.hpp>
