// Calls one method of a Java source for puzzlesat. It is used as driver.py is, with the folder of
// the classes for SOURCE.
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public final class PuzzlesatDriver {
  private static final Pattern TOKEN = Pattern.compile("\\[|]|\"[^\"]*\"|[-\\w]+");
  private static final String SIZE_NAME = "(?i)_*(n|size|dim|(board|grid)_?size|(n|num)?_?queens)";

  private PuzzlesatDriver() {}

  /** The items up to the next closing bracket: lists, and the rest as text. */
  private static List<Object> parse(Matcher tokens) {
    List<Object> items = new ArrayList<>();
    while (tokens.find() && !tokens.group().equals("]")) {
      items.add(tokens.group().equals("[") ? parse(tokens) : tokens.group().replace("\"", ""));
    }
    return items;
  }

  private static Object convert(Object value, Type type) {
    if (type instanceof ParameterizedType) {
      Type item = ((ParameterizedType) type).getActualTypeArguments()[0];
      return ((List<?>) value).stream().map(each -> convert(each, item)).collect(Collectors.toList());
    }
    Class<?> item = ((Class<?>) type).getComponentType();
    if (item != null) {
      List<?> items = (List<?>) value;
      Object array = Array.newInstance(item, items.size());
      for (int i = 0; i < items.size(); i++) {
        Array.set(array, i, convert(items.get(i), item));
      }
      return array;
    }
    String text = (String) value;
    if (type == String.class) {
      return text;
    }
    if (type == char.class || type == Character.class) {
      return text.charAt(0);
    }
    if (type == boolean.class) {
      return Integer.parseInt(text) > 0;
    }
    return text.equals("null") ? null : Integer.valueOf(text);
  }

  private static Object[] convertAll(Object values, Executable target) {
    Object[] converted = new Object[target.getParameterCount()];
    Arrays.setAll(converted, i -> convert(((List<?>) values).get(i), target.getGenericParameterTypes()[i]));
    return converted;
  }

  private static Object plain(Object value) {
    List<Object> items = new ArrayList<>();
    if (value instanceof Collection) {
      ((Collection<?>) value).forEach(each -> items.add(plain(each)));
    } else if (value != null && value.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) {
        items.add(plain(Array.get(value, i)));
      }
    } else {
      return value;
    }
    return items;
  }

  private static boolean isFlat(Object value) {
    return value instanceof List && ((List<?>) value).stream().allMatch(Number.class::isInstance);
  }

  private static void show(Object value) {
    System.out.println("\nreturns");
    boolean isNested = value instanceof List && !isFlat(value);
    (isNested ? (List<?>) value : Arrays.asList(value)).forEach(System.out::println);
  }

  private static String parameters(Executable target) {
    return Stream.of(target.getParameters()).map(each -> each.getName()).collect(Collectors.joining(","));
  }

  private static Constructor<?> constructorOf(Class<?> owner) {
    return Stream.of(owner.getDeclaredConstructors())
        .min(Comparator.comparingInt(Constructor::getParameterCount)).orElse(null);
  }

  private static void listMethods(Path folder, ClassLoader loader) throws Exception {
    for (Object file : Files.walk(folder).map(folder::relativize).sorted().toArray()) {
      String name = file.toString().replace('/', '.').replaceFirst("\\.class$", "");
      if (!file.toString().endsWith(".class") || name.equals("PuzzlesatDriver")) {
        continue;
      }
      Class<?> owner = loader.loadClass(name);
      Method[] methods = owner.getDeclaredMethods();
      Arrays.sort(methods, Comparator.comparing(Method::toString));
      for (Method method : methods) {
        boolean isBound = !Modifier.isStatic(method.getModifiers()) && constructorOf(owner) != null;
        if (!method.isSynthetic() && !method.getName().equals("main")) {
          System.out.println(name + "." + method.getName() + "\t"
              + (isBound ? parameters(constructorOf(owner)) : "") + "\t" + parameters(method));
        }
      }
    }
  }

  /** The fields. One for the size that the constructor has not set gets ours. */
  private static List<Object> fields(Class<?> owner, Object instance, int size) throws Exception {
    List<Object> values = new ArrayList<>();
    for (Field field : owner.getDeclaredFields()) {
      field.setAccessible(true);
      if (instance == null && !Modifier.isStatic(field.getModifiers())) {
        continue;
      }
      if (size > 0 && field.getType() == int.class && field.getName().matches(SIZE_NAME)
          && !Modifier.isFinal(field.getModifiers())) {
        field.setInt(instance, size);
      }
      values.add(plain(field.get(instance)));
    }
    return values;
  }

  private static void call(ClassLoader loader, List<?> request) throws Exception {
    String name = (String) request.get(1);
    int shown = Integer.parseInt((String) request.get(4));
    Class<?> owner = loader.loadClass(name.substring(0, name.lastIndexOf('.')));
    Method method = Stream.of(owner.getDeclaredMethods())
        .filter(each -> name.endsWith("." + each.getName()))
        .filter(each -> each.getParameterCount() == ((List<?>) request.get(3)).size())
        .min(Comparator.comparing(Method::toString)).orElseThrow();
    Object instance = null;
    if (!Modifier.isStatic(method.getModifiers())) {
      Constructor<?> constructor = constructorOf(owner);
      constructor.setAccessible(true);
      instance = constructor.newInstance(convertAll(request.get(2), constructor));
    }
    Object[] arguments = convertAll(request.get(3), method);
    List<?> state = fields(owner, instance, Integer.parseInt((String) request.get(0)));
    List<?> before = shown > 0 ? state : (List<?>) plain(arguments);
    method.setAccessible(true);
    Object result = plain(method.invoke(instance, arguments));
    if (method.getReturnType() != void.class && !Boolean.TRUE.equals(result)) {
      show(result);
      return;
    }
    List<?> after = shown > 0 ? fields(owner, instance, 0) : (List<?>) plain(arguments);
    List<Object> changed = new ArrayList<>();
    for (int i = 0; i < after.size(); i++) {
      boolean mayBeDeadEnd = shown > 0 && result == null && isFlat(after.get(i));
      if (!String.valueOf(after.get(i)).equals(String.valueOf(before.get(i))) && !mayBeDeadEnd) {
        changed.add(after.get(i));
      }
    }
    int place = shown > 0 ? shown - 1 : changed.size() - 1;
    if (place >= 0 && place < changed.size()) {
      show(changed.get(place));
    }
  }

  public static void main(String[] words) throws Exception {
    Path folder = Path.of(words[0]);
    System.setOut(new PrintStream(
        new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, "UTF-8"));
    Runtime.getRuntime().addShutdownHook(new Thread(System.out::flush));
    try (InputStream cue = new FileInputStream("/dev/fd/" + words[2])) {
      while (cue.read() >= 0) {
        List<?> request = (List<?>) parse(TOKEN.matcher(Files.readString(Path.of(words[1])))).get(0);
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        int status = 0;
        // A new loader gives each call new static fields.
        try (URLClassLoader loader = new URLClassLoader(
            new URL[] {folder.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
          if (request.get(0).equals("0")) {
            listMethods(folder, loader);
          } else {
            call(loader, request);
          }
        } catch (Exception | LinkageError error) {
          status = 1;
          (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
        }
        long used = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
        System.out.print("\036" + status + " " + used / 1000 + "\n");
        System.out.flush();
      }
    }
  }
}
