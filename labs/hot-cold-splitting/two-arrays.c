#include <stddef.h>
#include <stdint.h>

struct shop {
    struct item {
        int price, stock;
    } items[32768];
    char descriptions[32768][120];
};

long stock_value(const struct shop *shop, size_t n,
                 const uint32_t *ids)
{
    long total = 0;
    for (size_t i = 0; i < n; i++) {
        const struct item *item = &shop->items[ids[i]];
        total += (long)item->price * item->stock;
    }
    return total;
}

/* Untimed. */
void set_item(struct shop *shop, size_t id, int price, int stock)
{
    shop->items[id].price = price;
    shop->items[id].stock = stock;
}
