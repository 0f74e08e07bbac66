#include "controller/shell/clipboard.h"
