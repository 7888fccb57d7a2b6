/* What word processors, spreadsheets, terminals and chats put in place of ASCII. */
#ifndef PSAT_BASE_IO_LOOK_ALIKES_H
#define PSAT_BASE_IO_LOOK_ALIKES_H

#include <stdint.h>

/* '\0' for a character that takes no room, and PSAT_FOREIGN for one that is like nothing. */
char psat_look_alike(uint32_t code);

#endif
